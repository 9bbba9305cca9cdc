import { formsOf } from '@lexicade/word-data/forms'
import { lettersOf } from '@lexicade/word-data/spelling'
import type { Entry } from '@lexicade/word-data/word-list'

/** A longer term is a phrase to recognise, and is not spelled. */
export const MAX_SPELLED_LETTERS = 24
export const ORDERED_WORDS = { min: 3, max: 9 }
/** Either side of one of these can come first, so such a sentence has two right orders. */
const JOINING_WORD = / (and|or|y|o|e|et|ou|und|oder) /i

export const spelledFormOf = ({ term }: Entry): string => formsOf(term)[0] ?? term
export const exampleWordsOf = ({ example = '' }: Entry): string[] =>
  example.split(/\s+/).filter(Boolean)

/** Whether its term can be built from letter blocks. */
export function canSpell(entry: Entry): boolean {
  const form = spelledFormOf(entry)
  // A short form needs no count, which would load the browser's tables before the first screen.
  return form.length <= MAX_SPELLED_LETTERS || lettersOf(form).length <= MAX_SPELLED_LETTERS
}

/** Whether its example can be built from word blocks. */
export function canOrder(entry: Entry): boolean {
  const { length } = exampleWordsOf(entry)
  return (
    length >= ORDERED_WORDS.min &&
    length <= ORDERED_WORDS.max &&
    !JOINING_WORD.test(entry.example ?? '')
  )
}
