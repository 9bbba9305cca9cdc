import { formsOf } from '@lexicade/word-data/forms'
import type { WordList } from '@lexicade/word-data/word-list'
import { fitEntries, type Fit } from './fit.ts'

const MIN_LETTERS = 2
const MAX_LETTERS = 20

/** Latin letters that are not a plain letter with an accent. */
const STAND_INS: Readonly<Record<string, string>> = {
  Æ: 'AE',
  Ð: 'D',
  Đ: 'D',
  Ħ: 'H',
  Ł: 'L',
  Œ: 'OE',
  Ø: 'O',
  Þ: 'TH',
  ẞ: 'SS',
}

/** In capitals and without accents, as tiles spell it: `Straße` is `STRASSE`. Spaces and marks stay. */
export function toPlainCapitals(text: string): string {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase()
  return bare.replace(/[ʻʼ]/g, '’').replace(/./gu, (letter) => STAND_INS[letter] ?? letter)
}

/** The letters that must be traced. Spaces, marks and digits are given. */
export const gridLettersOf = (text: string): string => toPlainCapitals(text).replace(/\P{L}/gu, '')

function faultOf(form: string): string | undefined {
  const letters = gridLettersOf(form)
  if (/[^A-Z]/.test(letters)) return 'has letters that the tiles, A to Z, cannot spell'
  if (letters.length < MIN_LETTERS) return `has fewer than ${MIN_LETTERS} letters`
  return letters.length > MAX_LETTERS ? `is longer than ${MAX_LETTERS} letters` : undefined
}

/** The ways to write a term that fit on the grid. The first is the one to ask for. */
export const gridFormsOf = (term: string): string[] =>
  formsOf(term).filter((form) => !faultOf(form))

/** For a game in which a term is traced through a grid of letter tiles. */
export function fitLetterGrid({ entries }: WordList): Fit {
  const fit = fitEntries(entries, ({ term }) =>
    gridFormsOf(term).length > 0 ? undefined : faultOf(formsOf(term)[0] ?? ''),
  )
  if (fit.usable.length > 0) return fit
  const problem = `This game needs terms of ${MIN_LETTERS} to ${MAX_LETTERS} Latin letters, and this list has none.`
  return { ...fit, problem }
}
