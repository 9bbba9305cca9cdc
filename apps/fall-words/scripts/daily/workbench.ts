import type { Random } from '@lexicade/engine-core/random'
import { bar, path } from '../../src/sim/element-kit.ts'
import type { LevelElement } from '../../src/sim/elements.ts'
import { glyphOf } from '../../src/sim/glyphs.ts'
import { layOutLine, type Line } from '../../src/sim/line.ts'
import { piecesOf } from '../../src/sim/pieces.ts'
import { toStage } from '../../src/sim/rotation.ts'
import type { WordRule } from '../../src/sim/word-rules.ts'
import { streamsAt, trace, type Point, type Stream } from './trace.ts'

export const WALL = 4.8
/** Room for the widest letter to pass between two pieces. */
const PASSAGE = 1.25

export type Ends = [fromX: number, fromY: number, toX: number, toY: number]

/** A stage that is being built under its answer, from the top down. */
export interface Workbench {
  random: Random
  line: Line
  rule: WordRule
  elements: LevelElement[]
  /** The letters that switches, zones and balloons name. */
  named: string
  /** Letters that must have a star, and the part of each one's path where it may lie. */
  goals: Map<number, (point: Point) => boolean>
}

export const inside = (x: number): number => Math.max(-WALL, Math.min(WALL, x))

export const between = ({ random }: Workbench, least: number, most: number): number =>
  random.int(Math.round(least * 10), Math.round(most * 10)) / 10

/** Points along the middle of an element, each with the distance from there to its surface. */
function spineOf(element: LevelElement): (Point & { radius: number })[] {
  return piecesOf(element).flatMap(({ pose, blocks }) =>
    blocks.flatMap(({ width, height }) => {
      const steps = Math.ceil(width / 0.2)
      return Array.from({ length: steps + 1 }, (_, step) => ({
        ...toStage(pose, (step / steps - 0.5) * (width - height), 0),
        radius: height / 2,
      }))
    }),
  )
}

export function clearanceAt(elements: readonly LevelElement[]): (point: Point) => number {
  const spines = elements.flatMap(spineOf)
  return ({ x, y }) =>
    spines.reduce(
      (least, each) => Math.min(least, Math.hypot(each.x - x, each.y - y) - each.radius),
      Infinity,
    )
}

/** Adds pieces only if they leave a passage past every earlier one. Returns whether they did. */
export function fit(bench: Workbench, pieces: readonly LevelElement[]): boolean {
  const clearance = clearanceAt(bench.elements)
  const fits = pieces.flatMap(spineOf).every((point) => clearance(point) - point.radius > PASSAGE)
  if (fits) bench.elements.push(...pieces)
  return fits
}

/** The hanging word in `count` runs of letters, cut at random, each heading away from the middle. */
export function cutWord({ random, line }: Workbench, count: number): Stream[] {
  const letters = layOutLine(line)
  const edges = [...letters.map(({ char, x }) => x + glyphOf(char).left - 0.08), WALL]
  const last = letters.at(-1)
  if (last) edges[letters.length] = last.x + glyphOf(last.char).right + 0.3
  edges[0] = (edges[0] ?? 0) - 0.3
  const places = letters.map(({ index }) => index)
  const cuts = [
    0,
    ...random
      .shuffle(places.slice(1))
      .slice(0, count - 1)
      .sort(),
    letters.length,
  ]
  return cuts.slice(1).map((to, at) => {
    const from = cuts[at] ?? 0
    const [left = 0, right = 0] = [edges[from], edges[to]]
    return { left, right, letters: places.slice(from, to), heading: at === 0 ? -1 : 1 }
  })
}

export function pathsOf({ elements, rule, line }: Workbench, floor?: number): Point[][] {
  return trace({ elements, words: [rule] }, line, floor)
}

export function streamsOf(bench: Workbench, height: number, gap = 0.6): Stream[] {
  return streamsAt(pathsOf(bench, height), height, gap)
}

/** A slope under a stream, whose top is at `height`, and which falls the way of its heading. */
export function slopeUnder({ left, right, heading }: Stream, height: number, fall: number): Ends {
  const [from, to] = heading < 0 ? [inside(right), inside(left)] : [inside(left), inside(right)]
  return [from, height, to, height - Math.abs(to - from) * fall]
}

export function widened(stream: Stream, by: number): Stream {
  return {
    ...stream,
    left: Math.min(stream.left, WALL - 1.4) - by,
    right: Math.max(stream.right, 1.4 - WALL) + by,
  }
}

/** Walls go up only on a side where a letter would leave the stage. */
export function addWalls(bench: Workbench): void {
  const points = pathsOf(bench, 1).flat()
  for (const side of [-1, 1]) {
    const exits = points.filter(({ x, y }) => side * x > WALL - 0.4 && y > 1).map(({ y }) => y)
    const top = Math.min(9.4, Math.max(...exits) + 1)
    if (exits.length > 0) bench.elements.push(bar(side * WALL, top, side * WALL, 1.5))
  }
}

/** A basket for each stream that reaches the bottom. */
export function addBaskets(bench: Workbench): void {
  for (const stream of streamsOf(bench, 1.7, 1)) {
    const { left, right } = widened(stream, 0.45)
    const [from, to] = [inside(left), inside(right)]
    bench.elements.push(...path(bar, [from, 1.5, from + 0.3, 0.4, to - 0.3, 0.4, to, 1.5]))
  }
}
