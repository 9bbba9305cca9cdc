import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { Level } from '../../src/content/level.ts'
import { inkUsed, type Drop } from '../../src/sim/drops.ts'
import { maxOffset } from '../../src/sim/line.ts'
import { wins } from '../../src/sim/replay.ts'
import { nearMisses } from './attempts.ts'

export const SHORTEST_WORD = 3

/** Whether `solution` wins as it is and when played a little off. */
export function winsWithSlack(level: Level, solution: readonly Drop[]): boolean {
  // At the edge of the stage a step sideways would move nothing, and so prove nothing.
  const hasRoom = solution.every(
    ({ line }) => line.offset > 0 && line.offset < maxOffset(line.text),
  )
  return hasRoom && [solution, ...nearMisses(level, solution)].every((drops) => wins(level, drops))
}

/** Every way in which `solution` falls short of a forgiving three-star win. */
export function findSolutionFaults(
  level: Level,
  solution: readonly Drop[],
  dictionary: Dictionary,
): string[] {
  const faults = solution
    .flatMap(({ line }) => line.text.trim().split(/ +/))
    .filter((word) => word.length < SHORTEST_WORD || !dictionary.isSuggestable(word))
    .map((word) => `“${word}” is not a common word of three letters or more`)
  if (inkUsed(solution) > level.par) faults.push('the solution is over par')
  if (!wins(level, solution)) faults.push('the solution does not win')
  else if (!winsWithSlack(level, solution)) faults.push('the solution wins only when exact')
  return faults
}
