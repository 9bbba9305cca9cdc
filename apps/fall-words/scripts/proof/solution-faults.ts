import type { Idea } from '../../src/content/idea.ts'
import type { Level, SolvedLevel } from '../../src/content/level.ts'
import { faultIn } from '../../src/rules/given-letters.ts'
import { inkUsed, type Drop } from '../../src/sim/drops.ts'
import { wins } from '../../src/sim/replay.ts'
import { fatalSlips, readAttempt, writeAttempt } from './attempts.ts'
import { isCommonWord, isGiven, wordsIn } from './words.ts'

const WINNING_WORDS = 3

/** Every way in which `drops` fall short of a three-star win with common words. */
export function findWinFaults(level: Level, drops: readonly Drop[]): string[] {
  const faults = wordsIn(drops)
    .filter((word) => !isCommonWord(word))
    .map((word) => `“${word}” is not a common word of three letters or more`)
  const fault = faultIn(level, drops)
  if (fault) faults.push(fault)
  if (inkUsed(drops) > level.par) faults.push(`${writeAttempt(drops)} is over par`)
  if (!wins(level, drops)) faults.push(`${writeAttempt(drops)} does not win`)
  return faults
}

export function findSolutionFaults(level: SolvedLevel): string[] {
  const faults = findWinFaults(level, level.solution)
  const slips = faults.length > 0 ? [] : [...fatalSlips(level, level.solution)]
  return slips.length > 0 ? [`the solution has no slack (${slips.join(', ')})`] : faults
}

/** Each free line of the solution must have three different words that win in its place. */
export function findOtherWordFaults(level: SolvedLevel, { others = [] }: Idea): string[] {
  const attempts = others.map(readAttempt)
  const lacking = level.solution.flatMap((_, at) => {
    const words = [level.solution, ...attempts].flatMap((drops) => drops[at]?.line.text ?? [])
    const count = new Set(words.map((word) => word.toLowerCase())).size
    if (isGiven(level, at) || count >= WINNING_WORDS) return []
    return [`line ${at + 1} has ${count} of ${WINNING_WORDS} winning words`]
  })
  return [...lacking, ...attempts.flatMap((drops) => findWinFaults(level, drops))]
}
