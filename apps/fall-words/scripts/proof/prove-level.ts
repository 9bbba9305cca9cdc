import type { Dictionary } from '@lexicade/word-data/dictionary'
import { SOLUTIONS } from '../../src/content/level-solutions.ts'
import type { Level } from '../../src/content/level.ts'
import type { Drop } from '../../src/sim/drops.ts'
import { LETTERS } from '../../src/sim/glyphs.ts'
import { wins } from '../../src/sim/replay.ts'
import { momentsOf, placementsOf, randomAttempts, range } from './attempts.ts'
import { findSolutionFaults } from './solution-faults.ts'

export interface Proof {
  /** The share of random attempts that win. */
  randomShare: number
  /** A win by one letter alone, if there is one. */
  loneWin: Drop | undefined
  /** A win by a line of one letter repeated, if there is one. */
  repeatWin: Drop | undefined
  faults: string[]
}

const RANDOM_ATTEMPTS = 1000
const MOST_RANDOM_SHARE = { firstChapter: 0.25, later: 0.08 }
const LONE_MOMENTS = 6

function findWin(level: Level, texts: string[], moments: number[]): Drop | undefined {
  return texts.flatMap((text) => placementsOf(text, moments)).find((drop) => wins(level, [drop]))
}

/** Every letter, from twice to full ink, at every offset; timed levels take the moments in turn. */
function findRepeatWin(level: Level, moments: number[]): Drop | undefined {
  return range(level.ink - 1)
    .flatMap((fewer) => LETTERS.map((char) => char.repeat(level.ink - fewer)))
    .flatMap((text) => placementsOf(text, [0]))
    .map((drop, at) => ({ ...drop, tick: moments[at % moments.length] ?? 0 }))
    .find((drop) => wins(level, [drop]))
}

export function proveLevel(level: Level, isFirstChapter: boolean, dictionary: Dictionary): Proof {
  const faults = findSolutionFaults(level, SOLUTIONS[level.id] ?? [], dictionary)

  const randomWins = randomAttempts(level, RANDOM_ATTEMPTS).filter((drops) => wins(level, drops))
  const randomShare = randomWins.length / RANDOM_ATTEMPTS
  const mostShare = MOST_RANDOM_SHARE[isFirstChapter ? 'firstChapter' : 'later']
  if (randomShare > mostShare) faults.push('too many random attempts win')

  const moments = momentsOf(level, LONE_MOMENTS)
  const loneWin = findWin(level, [...LETTERS], moments)
  if (loneWin && !isFirstChapter) faults.push(`“${loneWin.line.text}” wins alone`)

  return { randomShare, loneWin, repeatWin: loneWin ?? findRepeatWin(level, moments), faults }
}

/** Of the levels after the first chapter, at least half must resist any one letter repeated. */
export function enoughResistRepeats(laterProofs: readonly Proof[]): boolean {
  return laterProofs.filter(({ repeatWin }) => !repeatWin).length >= laterProofs.length / 2
}
