import type { Commonness, WordEntry } from '../src/dictionary/dictionary.ts'
import { readExactList, readGlosses, readInflectedList } from './lists.ts'
import { readScowlLevels } from './scowl.ts'

const VERY_COMMON_LEVEL = 20
const COMMON_LEVEL = 35
const ONE_LETTER_WORDS = new Set(['a', 'i'])

function commonnessOf(level: number): Commonness {
  if (level <= VERY_COMMON_LEVEL) return 'very-common'
  return level <= COMMON_LEVEL ? 'common' : 'rare'
}

/** SCOWL and `modern.txt`, without `not-words.txt` and the blocked words. */
export function chooseWords(): WordEntry[] {
  const levels = readScowlLevels()
  for (const word of readGlosses('modern').flatMap((gloss) => [gloss.word, ...gloss.forms])) {
    levels.set(word, Math.min(COMMON_LEVEL, levels.get(word) ?? COMMON_LEVEL))
  }
  for (const word of [...readExactList('not-words'), ...readInflectedList('blocked')]) {
    levels.delete(word)
  }
  const demoted = readExactList('demoted')
  const neverSuggested = readInflectedList('never-suggested')
  return [...levels]
    .filter(([word]) => word.length > 1 || ONE_LETTER_WORDS.has(word))
    .map(([word, level]) => ({
      word,
      commonness: demoted.has(word) ? 'rare' : commonnessOf(level),
      suitsClassroom: !neverSuggested.has(word),
    }))
}
