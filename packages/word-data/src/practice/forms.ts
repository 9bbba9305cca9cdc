import { foldText } from '../files/tidy-text.ts'

const BRACKETED = /\([^)]*\)|\[[^\]]*\]|（[^）]*）/g
const END_MARKS = /^[¿¡\s]+|[.!?…。！？؟\s]+$/g
/** A dictionary's note on the plural, as in `der Hund, -e`. */
const PLURAL_NOTE = /,\s*[-¨]\S*$/
/** Two whole words, unlike `km/h`, `alto/a` or `look after sb/sth`. */
const TWO_SPELLINGS = /^\p{L}{3,}(?:\/\p{L}{3,})+$/u
/** The words that a list may put before a noun or a verb, in the languages most often taught. */
const LEAD =
  /^(?:(?:an?|the|to|el|la|los|las|una?|le|les|une|der|die|das|eine?|il|lo|o) |l')(?=\S)/i

/** With single spaces, and no mark that opens or closes a sentence. */
export const tidyAnswer = (text: string): string => text.replace(/\s+/g, ' ').replace(END_MARKS, '')

const alternativesIn = (text: string): string[] =>
  text.split(TWO_SPELLINGS.test(text) ? '/' : ' / ')

/** Each way to write a term: `(to) run` gives `run` and `to run`, and `grey/gray` gives both. */
export function formsOf(term: string): string[] {
  const readings = [
    term.replace(BRACKETED, '').replace(PLURAL_NOTE, ''),
    term.replace(/[()[\]]/g, ''),
  ]
  const forms = [...readings.map(tidyAnswer).flatMap(alternativesIn), term].map(tidyAnswer)
  return [...new Set(forms)].filter(Boolean)
}

/** The article or `to` that a term begins with, in lower case, or else the empty string. */
export const leadOf = (term: string): string => LEAD.exec(term)?.[0].toLowerCase() ?? ''

export const withoutLead = (form: string): string => form.replace(LEAD, '')

/** What a term or a meaning may stand for, folded so that two can be compared. */
export function sensesOf(text = ''): string[] {
  const forms = [text, ...formsOf(text)].flatMap((form) => [form, ...form.split(/[,;/]/)])
  return forms.map((form) => withoutLead(foldText(form))).filter(Boolean)
}
