import type { Line } from '../../src/sim/line.ts'
import { createSimulation, type SimulatedLevel } from '../../src/sim/simulation.ts'
import { TICKS_PER_SECOND } from '../../src/sim/stage.ts'

const LONGEST_TICKS = 5 * TICKS_PER_SECOND
const TICKS_IN_A_SAMPLE = 3
const HALF_LETTER = 0.5

export interface Point {
  x: number
  y: number
}

/** Letters that pass a height side by side. */
export interface Stream {
  left: number
  right: number
  /** Places in the word. */
  letters: number[]
  /** -1 or 1: the way that it is heading. */
  heading: number
}

/** Each letter's path, until all have come to rest or have passed below `floor`. */
export function trace(level: SimulatedLevel, line: Line, floor = -1): Point[][] {
  const simulation = createSimulation({ ...level, hasInertStars: true })
  simulation.drop(line)
  const paths = simulation.letters.map((): Point[] => [])
  while (simulation.isBusy && simulation.now < LONGEST_TICKS) {
    simulation.letters.forEach(({ pose: { x, y } }, at) => paths[at]?.push({ x, y }))
    if (simulation.letters.every(({ pose }) => pose.y < floor)) break
    for (let tick = 0; tick < TICKS_IN_A_SAMPLE; tick++) simulation.tick()
  }
  return paths
}

/** Where the paths first fall past `height`, in streams that are at least `gap` apart. */
export function streamsAt(paths: readonly Point[][], height: number, gap: number): Stream[] {
  const crossings = paths.flatMap((path, letter) => {
    const at = path.findIndex(({ y }) => y < height)
    const [before, point] = [path[at - 1], path[at]]
    return before && point ? [{ letter, x: point.x, heading: point.x < before.x ? -1 : 1 }] : []
  })
  const streams: Stream[] = []
  for (const { letter, x, heading } of crossings.sort((a, b) => a.x - b.x)) {
    const last = streams.at(-1)
    const [left, right] = [x - HALF_LETTER, x + HALF_LETTER]
    if (last && left - last.right < gap)
      Object.assign(last, { right, letters: [...last.letters, letter] })
    else streams.push({ left, right, heading, letters: [letter] })
  }
  return streams
}
