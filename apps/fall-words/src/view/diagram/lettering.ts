import { clamp } from '@lexicade/engine-core/numbers'
import { glyphOf } from '../../sim/glyphs.ts'
import { STAGE } from '../../sim/stage.ts'
import { PALETTE } from '../palette.ts'
import { moved, polygon, type Point } from '../points.ts'
import { closed, type Pad } from './pad.ts'

/** The falling letters have no digits. Each pair is across and up, on a grid 4 wide and 8 high. */
const FIGURES: Record<string, string> = {
  1: '162820',
  2: '07183847450040',
  3: '07183847463414 344341301001',
  4: '30380242',
  5: '480804354441301001',
  6: '38170401103041433505',
  7: '084810',
  8: '14050718384745341403011030414334',
  9: '1031444738180705134344',
  /** A switch that must be held, and one that toggles. */
  hold: '0848004008',
  toggle: '000816 484032',
}
const TILE = 0.44
const CAP_HEIGHT = 0.32
const TILES_IN_A_ROW = 7

function drawWeight(pad: Pad, colour: string, middle: Point, height: number): void {
  const at = (across: number, up: number): Point => moved(middle, across * height, up * height)
  pad.fill(colour, [at(-0.55, -0.5), at(0.55, -0.5), at(0.35, 0.2), at(-0.35, 0.2)])
  pad.line(colour, closed(polygon(at(0, 0.36), 8, 0.17 * height)), 0.1 * height)
}

/** A letter, from the capsules with which it collides; a weight; or one of `FIGURES`. */
export function write(pad: Pad, colour: string, char: string, middle: Point, height: number): void {
  if (char === 'weight') return drawWeight(pad, colour, middle, height)
  const width = height * 0.19
  const figure = FIGURES[char]
  if (figure) {
    const pointOf = (pair: string): Point =>
      moved(middle, (Number(pair[0]) - 2) * height * 0.13, (Number(pair[1]) - 4) * height * 0.11)
    for (const run of figure.split(' '))
      pad.line(colour, (run.match(/../g) ?? []).map(pointOf), width * 0.85)
    return
  }
  const { capsules, left, right, centreY } = glyphOf(char)
  const at = (x: number, y: number): Point =>
    moved(middle, (x - (left + right) / 2) * height, (y + centreY - 0.5) * height)
  for (const { fromX, fromY, toX, toY } of capsules)
    pad.line(colour, [at(fromX, fromY), at(toX, toY)], width)
}

/** A row of tiles stays on the stage, wherever its owner is. */
function rowAt({ x, y }: Point, tiles: number, pitch: number): (tile: number) => Point {
  const half = (tiles * pitch) / 2
  const middle = clamp(x, STAGE.left + half, STAGE.right - half)
  return (tile) => ({ x: middle - half + (tile + 0.5) * pitch, y: Math.max(TILE / 2, y) })
}

/** One label that holds a set of letters, any of which will do, or figures. */
export function label(pad: Pad, edge: string, chars: readonly string[], top: Point): void {
  for (let first = 0; first < chars.length; first += TILES_IN_A_ROW) {
    const row = chars.slice(first, first + TILES_IN_A_ROW)
    const place = rowAt(moved(top, 0, (-first / TILES_IN_A_ROW) * (TILE + 0.1)), row.length, TILE)
    const ends = [place(0), place(row.length - 1)]
    pad.line(edge, ends, TILE + 0.16)
    pad.line(PALETTE.white, ends, TILE + 0.08)
    row.forEach((char, tile) => write(pad, PALETTE.ink, char, place(tile), CAP_HEIGHT))
  }
}

/** A word to be spelled: beads joined by arrows, which turn gold as their letters arrive. */
export function spelling(pad: Pad, edge: string, word: string, done: number, middle: Point): void {
  const place = rowAt(middle, word.length, TILE + 0.24)
  for (const [tile, char] of [...word].entries()) {
    const bead = place(tile)
    pad.line(edge, [bead], TILE + 0.12)
    pad.line(tile < done ? PALETTE.gold : PALETTE.white, [bead], TILE + 0.04)
    write(pad, PALETTE.ink, char, bead, CAP_HEIGHT * 0.9)
    if (tile > 0)
      pad.fill(PALETTE.ink, [
        moved(bead, -0.26, 0),
        moved(bead, -0.41, 0.1),
        moved(bead, -0.41, -0.1),
      ])
  }
}
