import type { Entry, WordList } from '@lexicade/word-data/word-list'
import { fitEntries, type Fit } from './fit.ts'

/** The most characters that stay readable on a tile, on a 320 px screen. */
const MAX_TERM_LENGTH = 60
export const MAX_MEANING_LENGTH = 240

function reasonToLeaveOut({ term, meaning = '', picture }: Entry): string | undefined {
  if (term.length > MAX_TERM_LENGTH) return `is longer than ${MAX_TERM_LENGTH} characters`
  if (meaning.length <= MAX_MEANING_LENGTH || picture) return undefined
  return `has a meaning longer than ${MAX_MEANING_LENGTH} characters`
}

/** For a game in which tiles are sorted into groups, or joined in pairs. */
export function fitGroups({ entries }: WordList): Fit {
  const { usable, leftOut } = fitEntries(entries, reasonToLeaveOut)
  if (new Set(usable.map((item) => entries[item]?.term)).size >= 2) return { usable, leftOut }
  const limits = ` A tile holds a term of ${MAX_TERM_LENGTH} characters, or a meaning of ${MAX_MEANING_LENGTH}.`
  const problem = `A board needs at least two different words.${leftOut.length > 0 ? limits : ''}`
  return { usable, leftOut, problem }
}
