import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { Level } from '../../src/content/level.ts'
import type { Drop } from '../../src/sim/drops.ts'
import { glyphOf, LETTERS } from '../../src/sim/glyphs.ts'
import { layOutLine } from '../../src/sim/line.ts'
import { GRID_STEP, STAGE } from '../../src/sim/stage.ts'
import { placementsOf, starsReached } from './attempts.ts'
import { SHORTEST_WORD } from './solution-faults.ts'

/** The stars that each letter reaches alone, by letter and tick, then by offset. */
export type Survey = Map<string, number[]>

const MAX_CANDIDATES = 60_000

export function surveyLetters(level: Level, moments: readonly number[]): Survey {
  const survey: Survey = new Map()
  for (const char of LETTERS) {
    for (const tick of moments) {
      const reached = placementsOf(char, [tick]).map((drop) => starsReached(level, [drop]))
      survey.set(char + tick, reached)
    }
  }
  return survey
}

/** Very common words within `longest` letters, in both cases. */
export function wordsUpTo(longest: number, dictionary: Dictionary): string[] {
  return [...dictionary.words()]
    .filter((word) => word.length >= SHORTEST_WORD && word.length <= longest)
    .filter(
      (word) => dictionary.isSuggestable(word) && dictionary.commonness(word) === 'very-common',
    )
    .flatMap((word) => [word, word.toUpperCase()])
}

function countBits(bits: number): number {
  return bits === 0 ? 0 : (bits & 1) + countBits(bits >> 1)
}

/** The stars that a line would reach at three offsets, if its letters ignored each other. */
function promiseOf({ tick, line }: Drop, survey: Survey): number {
  let [before, exact, after] = [0, 0, 0]
  for (const { char, x } of layOutLine(line)) {
    const reached = survey.get(char + tick) ?? []
    const offset = Math.floor((x + glyphOf(char).left - STAGE.left) / GRID_STEP)
    before |= reached[offset - 1] ?? 0
    exact |= reached[offset] ?? 0
    after |= reached[offset + 1] ?? 0
  }
  return countBits(before) + countBits(exact) + countBits(after)
}

/** A seeded sample of ways to drop `words`, with the most promising first. */
export function rankDrops(words: string[], moments: readonly number[], survey: Survey): Drop[] {
  const random = createRandom(seedRandom('words'))
  return random
    .shuffle(words.flatMap((word) => placementsOf(word, [random.pick(moments)])))
    .slice(0, MAX_CANDIDATES)
    .map((drop) => ({ drop, promise: promiseOf(drop, survey) }))
    .toSorted((a, b) => b.promise - a.promise)
    .map(({ drop }) => drop)
}
