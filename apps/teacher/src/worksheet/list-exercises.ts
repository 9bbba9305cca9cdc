import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { findGap, type Gap } from '@lexicade/word-data/gap'
import type { Entry, WordList } from '@lexicade/word-data/word-list'

/** More than this in one exercise is a search, not a recall. */
const MAX_EXERCISE_LENGTH = 10

export interface Matching {
  entries: Entry[]
  /** The same entries, in the order in which their meanings and pictures are lettered. */
  clues: Entry[]
}

export interface GapFill {
  bank: string[]
  sentences: Gap[]
}

export interface Exercises {
  matchings: Matching[]
  gapFills: GapFill[]
  /** The terms that have no clue, to be copied and learnt. */
  spellings: string[]
}

/** Parts of nearly equal length, so that the last is never a single item. */
function split<Item>(items: readonly Item[]): Item[][] {
  const count = Math.ceil(items.length / MAX_EXERCISE_LENGTH)
  const edge = (part: number): number => Math.round((part * items.length) / count)
  return Array.from({ length: count }, (_, part) => items.slice(edge(part), edge(part + 1)))
}

/** The shuffles are seeded by the terms, so that a key matches sheets printed at another time. */
export function planExercises({ entries }: WordList): Exercises {
  const random = createRandom(seedRandom(entries.map(({ term }) => term).join()))
  const hasClue = ({ meaning, picture }: Entry): boolean => Boolean(meaning ?? picture)
  const gaps = random.shuffle(entries.flatMap((entry) => findGap(entry) ?? []))
  return {
    matchings: split(entries.filter(hasClue)).map((part) => ({
      entries: part,
      clues: random.shuffle(part),
    })),
    gapFills: split(gaps).map((sentences) => ({
      sentences,
      bank: sentences.map(({ answer }) => answer).sort((a, b) => a.localeCompare(b)),
    })),
    spellings: entries.filter((entry) => !hasClue(entry)).map(({ term }) => term),
  }
}
