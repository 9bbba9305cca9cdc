import type { SolvedLevel } from '../../src/content/level.ts'
import { faultIn } from '../../src/rules/given-letters.ts'
import type { Drop } from '../../src/sim/drops.ts'
import { maxOffset } from '../../src/sim/line.ts'
import { TICKS_PER_SECOND } from '../../src/sim/stage.ts'
import { ruleFor } from '../../src/sim/word-rules.ts'
import { countStars, starsReached } from './attempts.ts'

/** The thinnest, the roundest and the heaviest. */
const EXTREMES = 'ioW'
const MOST_LETTERS = 3
const MOST_FIRST_TRIES = 75
const MOST_LATER_TRIES = 20
const TICKS_APART = 3 * TICKS_PER_SECOND

/**
 * A bounded search for a win by up to three letters, each dropped alone. It tries single letters
 * across the stage, and then follows the best with those that reached other stars.
 */
export function findLoneWin(level: SolvedLevel): Drop[] | undefined {
  const { tick: start = 0, stroke } = level.solution[0] ?? {}
  const named = level.elements.flatMap((element) => ('only' in element && element.only?.[0]) || [])
  const rack = ruleFor(level, 0).rack ?? level.rack
  const chars = [...new Set(rack ?? [...EXTREMES, ...named])]
  const stride = Math.ceil((chars.length * maxOffset('i')) / MOST_FIRST_TRIES)
  const lines = chars.flatMap((text, turn) =>
    Array.from({ length: Math.ceil(maxOffset(text) / stride) }, (_, at) => ({
      text,
      offset: at * stride + (turn % stride),
    })),
  )

  function play(sequence: Drop['line'][]): { drops: Drop[]; stars: number[] } {
    const drops = sequence.map((line, at) => ({
      line,
      tick: start + at * TICKS_APART,
      stroke: at === 0 ? stroke : undefined,
    }))
    return { drops, stars: faultIn(level, drops) ? [] : starsReached(level, drops) }
  }

  const singles = lines.map((line) => ({ line, ...play([line]) }))
  let best = singles.toSorted((a, b) => b.stars.length - a.stars.length)[0]
  for (let count = 1; best && best.stars.length < countStars(level); count++) {
    if (count === MOST_LETTERS) return undefined
    const { drops, stars, line: first } = best
    const gain = (reached: number[]): number =>
      reached.filter((star) => !stars.includes(star)).length
    // Where no letter alone reaches another star, the best guess is where the solution's words fall.
    const distance = ({ offset }: Drop['line']): number =>
      Math.min(...level.solution.map(({ line }) => Math.abs(line.offset + 4 - offset)))
    best = singles
      .toSorted((a, b) => gain(b.stars) - gain(a.stars) || distance(a.line) - distance(b.line))
      .slice(0, MOST_LATER_TRIES)
      .map(({ line }) => ({ line: first, ...play([...drops.map((drop) => drop.line), line]) }))
      .toSorted((a, b) => b.stars.length - a.stars.length)[0]
  }
  return best?.drops
}
