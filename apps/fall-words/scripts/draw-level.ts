import type { Level } from '../src/content/level.ts'
import type { Drop } from '../src/sim/drops.ts'
import type { LevelElement } from '../src/sim/elements.ts'
import { glyphOf } from '../src/sim/glyphs.ts'
import { layOutLine } from '../src/sim/line.ts'
import { piecesOf, type Piece } from '../src/sim/pieces.ts'
import { createReplay } from '../src/sim/replay.ts'
import { poseAt, type Pose } from '../src/sim/rotation.ts'
import { STAGE, STAR_RADIUS } from '../src/sim/stage.ts'

const INK = '#2b2f38'
const TICKS_PER_TRAIL_POINT = 4
const COLOURS: Record<string, string> = {
  star: '#f2b51d',
  platform: '#7fa88b',
  peg: '#5d8569',
  ice: '#7cc0ea',
  bumper: '#ee8aa2',
  spring: '#ee8aa2',
  domino: '#d9925b',
  ball: '#d9925b',
  bridge: '#a9805a',
  seesaw: '#c9a24d',
  belt: '#6c7891',
  slider: '#9d86cf',
  spinner: '#9d86cf',
}

function placed({ x, y, cos, sin }: Pose, content: string): string {
  return `<g transform="matrix(${cos} ${sin} ${-sin} ${cos} ${x} ${y})">${content}</g>`
}

function drawPiece({ element, pose, blocks }: Piece): string {
  const shapes = blocks.map((block) => {
    const { width, height, radius } = block
    const box = `x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}"`
    return placed(block, `<rect ${box} rx="${radius}" fill="${COLOURS[element.kind]}"/>`)
  })
  const hasPin = element.kind === 'seesaw' || element.kind === 'spinner'
  return placed(pose, shapes.join('') + (hasPin ? `<circle r="0.07" fill="${INK}"/>` : ''))
}

function drawElement(element: LevelElement): string {
  const { x, y } = element
  if (element.kind === 'star') {
    const points = Array.from({ length: 10 }, (_, point) => {
      const { cos, sin } = poseAt(0, 0, 90 + 36 * point)
      const reach = STAR_RADIUS * (point % 2 === 0 ? 1.15 : 0.55)
      return `${x + reach * cos},${y + reach * sin}`
    })
    return `<polygon points="${points.join(' ')}" fill="${COLOURS.star}"/>`
  }
  const pieces = piecesOf(element).map(drawPiece).join('')
  if (element.kind !== 'slider') return pieces
  return `${pieces}<g opacity="0.3">${placed(poseAt(element.travelX, element.travelY), pieces)}</g>`
}

function drawLetter(char: string, pose: Pose, scale: number): string {
  const strokes = glyphOf(char).capsules.map(
    ({ fromX, fromY, toX, toY, radius }) =>
      `<path d="M${fromX} ${fromY}L${toX} ${toY}" stroke-width="${2 * radius}"/>`,
  )
  return placed(
    pose,
    `<g transform="scale(${scale})" stroke="${INK}" stroke-linecap="round">${strokes.join('')}</g>`,
  )
}

/** The first line as it hangs, the path of each letter, and where everything ends. */
function drawAttempt(level: Level, drops: readonly Drop[]): string {
  const replay = createReplay(level, drops)
  const { letters, pieces } = replay.simulation
  const trails: string[] = []
  while (!replay.isOver) {
    replay.tick()
    if (replay.simulation.now % TICKS_PER_TRAIL_POINT !== 0) continue
    letters.forEach(({ pose }, at) => {
      trails[at] = `${trails[at] ?? ''} ${pose.x.toFixed(2)},${pose.y.toFixed(2)}`
    })
  }
  const hanging = drops.slice(0, 1).flatMap(({ line }) => layOutLine(line))
  return [
    ...hanging.map(({ char, x, y, scale }) => drawLetter(char, poseAt(x, y), scale)),
    `<g opacity="0.3" fill="none">`,
    ...pieces.map(drawPiece),
    ...trails.map((points) => `<polyline points="${points}" stroke="${INK}" stroke-width="0.04"/>`),
    ...letters.map(({ char, pose, scale }) => drawLetter(char, pose, scale)),
    '</g>',
  ].join('')
}

/** A level and an attempt at it, as an SVG element the size of the stage. */
export function drawLevel(level: Level, drops: readonly Drop[]): string {
  const { left, top, width, height } = STAGE
  return [
    `<svg width="${width}" height="${height}" viewBox="${left} ${-top} ${width} ${height}">`,
    `<g transform="scale(1 -1)"><rect x="${left}" width="${width}" height="${height}" fill="#e3f2f7"/>`,
    drawAttempt(level, drops),
    ...level.elements.map(drawElement),
    '</g></svg>',
  ].join('')
}
