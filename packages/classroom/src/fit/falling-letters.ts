import { formsOf } from '@lexicade/word-data/forms'
import type { WordList } from '@lexicade/word-data/word-list'
import { fitEntries, type Fit } from './fit.ts'

/** Spaces included. Any more, and the letters would be too small to read on a phone. */
export const MAX_CHARACTERS = 24

const ACCENTED = 'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿāăąćčďđēėęěğīįķĺļľłńņňōőœŕřśşšţťūůűųŵŷźżžșț'

/** The characters that can fall, beyond A to Z. */
export const EXTRA_CHARACTERS = `${ACCENTED}${ACCENTED.toUpperCase()}ßıİ0123456789'-,.!?&`

const canFall = (char: string): boolean => /[a-z ]/i.test(char) || EXTRA_CHARACTERS.includes(char)

/** On many keyboards, an accent alone is the nearest thing to an apostrophe. */
export const withPlainMarks = (text: string): string =>
  text.replace(/[‘’ʻʼ´`]/g, "'").replace(/[\u2010\u2011–]/g, '-')

export const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '')

/** Text as it falls: with plain apostrophes and hyphens, and without the accents that have no shape. */
export function toFalling(text: string): string {
  const plain = withPlainMarks(text.normalize())
  return Array.from(plain, (char) => (canFall(char) ? char : withoutAccents(char))).join('')
}

/** Why one way of writing a term cannot fall, if it cannot. */
export function faultOf(form: string): string | undefined {
  const chars = [...toFalling(form)]
  const shapeless = chars.find((char) => !canFall(char))
  if (shapeless)
    return `has “${shapeless}”, and only Latin letters, digits and simple marks can fall`
  if (!/[\p{L}\d]/u.test(form)) return 'has no letters'
  return chars.length > MAX_CHARACTERS ? `is longer than ${MAX_CHARACTERS} characters` : undefined
}

/** The first way of writing a term that can fall. */
export const fallingFormOf = (term: string): string | undefined =>
  formsOf(term).find((form) => !faultOf(form))

/** For a game in which each term is typed, and falls as solid letters. */
export function fitFallingLetters({ entries }: WordList): Fit {
  const fit = fitEntries(entries, ({ term }) =>
    fallingFormOf(term) ? undefined : faultOf(formsOf(term)[0] ?? ''),
  )
  if (fit.usable.length > 0) return fit
  const problem = `This game needs terms in Latin letters, of at most ${MAX_CHARACTERS} characters, and this list has none.`
  return { ...fit, problem }
}
