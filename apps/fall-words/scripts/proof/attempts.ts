import { attempt, SECONDS_BETWEEN_LINES } from '../../src/content/attempt.ts'
import type { Level } from '../../src/content/level.ts'
import type { Drop } from '../../src/sim/drops.ts'
import { maxOffset, widthOf } from '../../src/sim/line.ts'
import { cycleOf } from '../../src/sim/movers.ts'
import { createReplay, wins } from '../../src/sim/replay.ts'
import { GRID_STEP, STAGE, TICKS_PER_SECOND } from '../../src/sim/stage.ts'
import { fromGrid } from '../../src/sim/stroke.ts'

/** How early or late a solution's lines may be dropped. */
const TIMING_SLACK = TICKS_PER_SECOND / 10

export const rounded = (value: number, places = 1): number => Number(value.toFixed(places))

/** `attempt`'s shorthand, in which a line may also be centred on an x: `WET^-1.5`. */
export function readAttempt(shorthand: string): Drop[] {
  return attempt(
    shorthand.replace(/([A-Za-z-]+)\^(-?[\d.]+)/g, (_, text: string, x: string) => {
      const left = Number(x) - widthOf(text) / 2 - STAGE.left
      return `${text}@${Math.max(0, Math.min(maxOffset(text), Math.round(left / GRID_STEP)))}`
    }),
  )
}

export function writeAttempt(drops: readonly Drop[]): string {
  const points = drops[0]?.stroke?.map(fromGrid).flatMap(({ x, y }) => [rounded(x), rounded(y)])
  const lines = drops.map(({ tick, line: { text, offset, nudges } }, at) => {
    const before = drops[at - 1]
    const usual = before ? before.tick + SECONDS_BETWEEN_LINES * TICKS_PER_SECOND : 0
    const moment = tick === usual ? '' : `:${rounded(tick / TICKS_PER_SECOND, 3)}`
    return `${text.replaceAll(' ', '-')}@${offset}${moment}${nudges ? `/${nudges.join()}` : ''}`
  })
  return [...(points ? [`~${points.join()}`] : []), ...lines].join(' ')
}

export const countStars = ({ elements }: Level): number =>
  elements.filter(({ kind }) => kind === 'star').length

/** The indices of the stars that `drops` collect. */
export function starsReached(level: Level, drops: readonly Drop[]): number[] {
  const replay = createReplay(level, drops)
  const reached: number[] = []
  while (!replay.isOver) {
    for (const fact of replay.tick()) {
      if (fact.type === 'star') reached.push(fact.star)
      if (fact.type === 'won') return reached
    }
  }
  return reached
}

/** A solution as a person would play it, by the name of each slip. */
function nearMisses(level: Level, solution: readonly Drop[]): [string, Drop[]][] {
  const moved = (steps: number): Drop[] =>
    solution.map((drop) => ({ ...drop, line: { ...drop.line, offset: drop.line.offset + steps } }))
  const delayed = (ticks: number, from: number): Drop[] =>
    solution.map((drop, at) => (at < from ? drop : { ...drop, tick: drop.tick + ticks }))
  const redrawn = (across: number, up: number): Drop[] =>
    solution.map(({ stroke, ...drop }) => ({
      ...drop,
      stroke: stroke?.map(([x, y]) => [x + across, y + up]),
    }))
  const cycle = cycleOf(level.elements) * TICKS_PER_SECOND
  const misses = {
    left: moved(-1),
    right: moved(1),
    ...(cycle > 0 && { early: delayed(cycle - TIMING_SLACK, 0), late: delayed(TIMING_SLACK, 0) }),
    ...(solution.length > 1 && {
      'later words early': delayed(-TIMING_SLACK, 1),
      'later words late': delayed(TIMING_SLACK, 1),
    }),
    ...(solution[0]?.stroke && {
      'stroke left': redrawn(-1, 0),
      'stroke right': redrawn(1, 0),
      'stroke up': redrawn(0, 1),
      'stroke down': redrawn(0, -1),
    }),
  }
  return Object.entries(misses)
}

/** Names each small slip that would lose with `solution`. */
export function* fatalSlips(level: Level, solution: readonly Drop[]): Generator<string> {
  // At the edge of the stage a step sideways would move nothing, and so prove nothing.
  if (solution.some(({ line }) => line.offset < 1 || line.offset >= maxOffset(line.text)))
    yield 'no room at the edge'
  for (const [name, drops] of nearMisses(level, solution)) if (!wins(level, drops)) yield name
}
