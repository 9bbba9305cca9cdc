import type { PartCode } from '../src/definitions/shard.ts'
import type { IrregularForm } from './wordnet.ts'

const ENDS_IN_CONSONANT_Y = /[^aeiou]y$/
const DOUBLES_LAST_LETTER = /^(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]$/

/** Adds an ending that starts with a vowel, by the usual rules of spelling. */
export function addEnding(word: string, ending: 'ed' | 'ing' | 'er' | 'est'): string {
  if (DOUBLES_LAST_LETTER.test(word)) return word + word.slice(-1) + ending
  if (ending === 'ing') return word.replace(/ie$/, 'y').replace(/(?<=.[^eoy])e$/, '') + ending
  if (ENDS_IN_CONSONANT_Y.test(word)) return `${word.slice(0, -1)}i${ending}`
  return word.replace(/e$/, '') + ending
}

export function addS(word: string): string {
  if (ENDS_IN_CONSONANT_Y.test(word)) return `${word.slice(0, -1)}ies`
  return /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`
}

/** The forms that a regular noun or verb is sure to have. */
function regularForms(word: string, part: PartCode): string[] {
  if (part === 'n') return [addS(word)]
  if (part === 'v') return [addS(word), addEnding(word, 'ed'), addEnding(word, 'ing')]
  return []
}

/** Every form that a word might have. Many are not words, so check them against a word list. */
export function possibleForms(word: string, part: PartCode): string[] {
  if (part === 'a') return [addEnding(word, 'er'), addEnding(word, 'est')]
  const forms = regularForms(word, part)
  if (forms.length > 0 && word.endsWith('o')) forms.push(`${word}es`)
  if (part === 'n' && word.endsWith('ch')) forms.push(`${word}s`)
  if (part === 'n' && word.endsWith('man')) forms.push(word.replace(/man$/, 'men'))
  // Whether a longer verb doubles its last letter depends on stress and dialect.
  if (part === 'v' && !DOUBLES_LAST_LETTER.test(word) && /[aeiou][^aeiouwxy]$/.test(word)) {
    forms.push(`${word}${word.slice(-1)}ed`, `${word}${word.slice(-1)}ing`)
  }
  return forms
}

export type FormsOf = (word: string, part: PartCode) => string[]

/** Gives a word's irregular forms, then its possible ones. */
export function createInflector(irregularForms: readonly IrregularForm[]): FormsOf {
  const irregulars = new Map<string, string[]>()
  for (const { form, base, part } of irregularForms) {
    const key = `${base} ${part}`
    irregulars.set(key, [...(irregulars.get(key) ?? []), form])
  }
  return (word, part) => [
    ...new Set([...(irregulars.get(`${word} ${part}`) ?? []), ...possibleForms(word, part)]),
  ]
}
