import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { clueMeaningOf, findGap, type Gap } from '@lexicade/word-data/gap'
import type { Entry, WordList } from '@lexicade/word-data/word-list'
import { displace, type Version } from './versions.ts'

/** More than this in one exercise is a search, not a recall. */
const MAX_EXERCISE_LENGTH = 10

export interface Matching {
  entries: Entry[]
  /** The same entries, in the order in which their meanings and pictures are lettered. */
  clues: Entry[]
}

export interface GapFill {
  bank: string[]
  /** Each with a hint that takes the place of the bank: the meaning, or else the first letter. */
  sentences: (Gap & { hint: string })[]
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

function gapOf(entry: Entry): GapFill['sentences'] {
  const gap = findGap(entry)
  return gap ? [{ ...gap, hint: clueMeaningOf(entry) ?? `${[...gap.answer][0]}…` }] : []
}

/** The shuffles are seeded by the terms, so that a key matches sheets printed at another time. */
export function planExercises({ entries }: WordList, version: Version = 'A'): Exercises {
  const random = createRandom(seedRandom(entries.map(({ term }) => term).join()))
  const hasClue = ({ meaning, picture }: Entry): boolean => Boolean(meaning ?? picture)
  const gaps = split(random.shuffle(entries.flatMap(gapOf)))
  const matchings = split(entries.filter(hasClue)).map((part) => ({
    entries: part,
    clues: random.shuffle(part),
  }))
  // Each part holds the same words in both versions, so that neither is the harder.
  const arrange = <Item>(items: Item[]): Item[] =>
    version === 'A' ? items : displace(items, random)
  return {
    matchings: matchings.map((part) => ({
      entries: arrange(part.entries),
      clues: arrange(part.clues),
    })),
    gapFills: gaps.map((sentences) => ({
      sentences: arrange(sentences),
      bank: sentences.map(({ answer }) => answer).sort((a, b) => a.localeCompare(b)),
    })),
    spellings: arrange(entries.filter((entry) => !hasClue(entry)).map(({ term }) => term)),
  }
}
