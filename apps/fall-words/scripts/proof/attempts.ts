import type { Level } from '../../src/content/level.ts'
import type { Drop } from '../../src/sim/drops.ts'
import { lineFits, maxOffset } from '../../src/sim/line.ts'
import { createReplay } from '../../src/sim/replay.ts'
import { TICKS_PER_SECOND } from '../../src/sim/stage.ts'

/** How early or late a solution's lines may be dropped where timing matters. */
const TIMING_SLACK = TICKS_PER_SECOND / 10

/** The ticks after which all of a level's moving parts are back where they began; 0 if it has none. */
function cycleOf({ elements }: Level): number {
  const periods = elements.flatMap((element) => ('period' in element ? [element.period] : []))
  if (periods.length === 0) return 0
  let seconds = 1
  while (periods.some((period) => seconds % period !== 0)) seconds++
  return seconds * TICKS_PER_SECOND
}

/** `count` ticks spread over the cycle, or only tick 0 where timing does not matter. */
export function momentsOf(level: Level, count: number): number[] {
  const cycle = cycleOf(level)
  return cycle === 0
    ? [0]
    : Array.from({ length: count }, (_, at) => Math.round((at * cycle) / count))
}

/** One bit for each star that `drops` collect. */
export function starsReached(level: Level, drops: readonly Drop[]): number {
  const replay = createReplay(level, drops)
  let reached = 0
  while (!replay.isOver) {
    for (const fact of replay.tick()) {
      if (fact.type === 'star') reached |= 1 << fact.star
      if (fact.type === 'won') return reached
    }
  }
  return reached
}

/** `text` at every offset and at each of `moments`. */
export function placementsOf(text: string, moments: readonly number[]): Drop[] {
  if (!lineFits(text)) return []
  return Array.from({ length: maxOffset(text) + 1 }, (_, offset) =>
    moments.map((tick) => ({ tick, line: { text, offset } })),
  ).flat()
}

/** A solution as a person would play it: a step to either side, and a little early or late. */
export function nearMisses(level: Level, solution: readonly Drop[]): Drop[][] {
  const moved = (steps: number, ticks: number): Drop[] =>
    solution.map(({ tick, line }) => ({
      tick: tick + ticks,
      line: { ...line, offset: line.offset + steps },
    }))
  const cycle = cycleOf(level)
  const mistimed = cycle === 0 ? [] : [moved(0, cycle - TIMING_SLACK), moved(0, TIMING_SLACK)]
  return [moved(-1, 0), moved(1, 0), ...mistimed]
}
