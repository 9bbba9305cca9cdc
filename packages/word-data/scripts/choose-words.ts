import type { Commonness, WordEntry } from '../src/dictionary/dictionary.ts'
import type { Entries } from './learner-entries.ts'
import { readExactList, readInflectedList } from './lists.ts'
import type { Meaning } from './meanings.ts'
import { readScowlLevels } from './scowl.ts'

const VERY_COMMON_LEVEL = 20
const COMMON_LEVEL = 35
const ONE_LETTER_WORDS = new Set(['a', 'i'])

function commonnessOf(level: number): Commonness {
  if (level <= VERY_COMMON_LEVEL) return 'very-common'
  return level <= COMMON_LEVEL ? 'common' : 'rare'
}

/** SCOWL's levels, with each word that we define made common, and its usual forms too. */
function levelWords(meanings: ReadonlyMap<string, Meaning>, entries: Entries): Map<string, number> {
  const scowl = readScowlLevels()
  const levelOf = (word: string): number => scowl.get(word) ?? Infinity
  const written = [...meanings].flatMap(([word, { forms = [] }]) => [word, ...forms])
  // A form that SCOWL ranks below its base is an oddity, such as "musics".
  const usualForms = [...entries]
    .filter(([word, [sense]]) => sense && scowl.has(word) && levelOf(word) <= levelOf(sense.base))
    .map(([word]) => word)
  const levels = new Map(scowl)
  for (const word of [...written, ...usualForms]) {
    levels.set(word, Math.min(COMMON_LEVEL, levelOf(word)))
  }
  return levels
}

/** The words of `english-v2`. Only one with a learner's definition may be suggested. */
export function chooseWords(meanings: ReadonlyMap<string, Meaning>, entries: Entries): WordEntry[] {
  const levels = levelWords(meanings, entries)
  for (const word of [...readExactList('not-words'), ...readInflectedList('blocked')]) {
    levels.delete(word)
  }
  const demoted = readExactList('demoted')
  const neverSuggested = readInflectedList('never-suggested')
  return [...levels]
    .filter(([word]) => word.length > 1 || ONE_LETTER_WORDS.has(word))
    .map(([word, level]) => {
      const base = entries.get(word)?.[0]?.base
      return {
        word,
        commonness: demoted.has(word) || demoted.has(base ?? word) ? 'rare' : commonnessOf(level),
        suitsClassroom: base !== undefined && !neverSuggested.has(word),
      }
    })
}
