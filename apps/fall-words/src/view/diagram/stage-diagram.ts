import type { Round } from '../../game.ts'
import { layOutLine } from '../../sim/line.ts'
import { poseAt } from '../../sim/rotation.ts'
import { fromGrid } from '../../sim/stroke.ts'
import { ruleFor } from '../../sim/word-rules.ts'
import { PALETTE } from '../palette.ts'
import { penOf, type Pen, type Sketch } from '../sketch.ts'
import { drawDiagram, drawWeld } from './diagram.ts'
import { dash, type Pad } from './pad.ts'

/** The corners of a thinner line are too small to need rounding. */
const THINNEST_ROUNDED = 0.042

const pens = new Map<string, Pen>()

function penFor(colour: string): Pen {
  const pen =
    pens.get(colour) ?? penOf(colour.slice(0, 7), parseInt(colour.slice(7) || 'ff', 16) / 255)
  pens.set(colour, pen)
  return pen
}

function padOn(sketch: Sketch): Pad {
  return {
    line(colour, points, width) {
      const pen = penFor(colour)
      points.forEach((point, at) => {
        if (width >= THINNEST_ROUNDED || points.length === 1) sketch.dot(pen, point, width)
        const next = points[at + 1]
        if (next) sketch.line(pen, point, next, width)
      })
    },
    fill: (colour, corners) => sketch.fill(penFor(colour), corners),
  }
}

/** Draws a round's diagram, with the weld of the hanging word and the ghost of a stroke. */
export function drawRound(back: Sketch, front: Sketch, round: Round, seconds: number): void {
  const layers = { back: padOn(back), front: padOn(front) }
  const { level, ghost } = round
  const { line, drops, stroke = [] } = round.state.peek()
  drawDiagram(layers, level.elements, round.simulation.peek(), seconds)
  if (ruleFor(level, drops.length).welded) {
    const word = layOutLine(line).map(({ char, x, y }) => ({ char, pose: poseAt(x, y) }))
    drawWeld(layers.back, word)
  }
  // A line of ink tells the player's own stroke from the level's pieces.
  layers.front.line(PALETTE.ink, stroke.map(fromGrid), 0.08)
  const shown = drops.length === 0 && ghost.peek()?.[0]?.stroke
  if (shown) dash(layers.front, PALETTE.ghost, shown.map(fromGrid), { width: 0.1, gap: 0.36 })
}
