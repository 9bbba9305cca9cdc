import { foldText } from '../files/tidy-text.ts'

/** What the readers can tell from a line or a cell alone. */

const MAX_PHRASE_LENGTH = 60
const PHRASE = /^[\p{L}\p{M}\p{N}\p{Pd} '‘’./&()¿¡?!…]+$/u
const HEADING = /^(?:#+ (.+)|\*\*([^*]+)\*\*|(.+):)$/
const TICK = String.raw`[*✓✔✅☑☒]\ufe0f?|\[x\]|[([](?:correct[aeo]?|corret+[ao]|right|richtig)(?: answer)?[)\]]|(?:<-+|←| [-–]) ?correct|^\(x\) `
const MARKED = new RegExp(`^(?:${TICK})+|(?:${TICK})+$`, 'giu')
/** Longer than a choice or a heading. */
const MAX_LINE_LENGTH = 400

export const countWords = (text: string): number => text.split(/\s+/, 100).length

/** A question, or a sentence with a gap. */
export const asks = (text: string): boolean => /[?？؟]["”]?$|__|\.\.\.|…/.test(text)

export const isSentence = (text: string): boolean => /[.!?。]$/.test(text) && countWords(text) > 2

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text)

/** A whole number, however a spreadsheet or a list writes it: 2, 2.0 or “2)”. */
export function isNumber(text: string): boolean {
  const folded = foldText(text.slice(0, MAX_PHRASE_LENGTH))
  return /^\d/.test(folded) && Number.isInteger(Number(folded.replace(/\)$/, '')))
}

/** A word or a short phrase, and not code, an address or a clause with its punctuation. */
export function isPhrase(text: string, maxWords = 6): boolean {
  const isShort = text.length <= MAX_PHRASE_LENGTH && countWords(text) <= maxWords
  return isShort && PHRASE.test(text) && !/ \p{Pd} |\w\w\.\w\w/u.test(text)
}

/** The words of a line that is marked as a heading: by `#`, bold type or a closing colon. */
export function headingText(line: string): string | undefined {
  if (line.length > MAX_LINE_LENGTH) return undefined
  return HEADING.exec(line)?.slice(1).find(Boolean)?.replace(/:$/, '')
}

/** Takes off Markdown's bold type. */
export const unbold = (text: string): string => text.replace(/\*\*([^*]+)\*\*/g, '$1')

/** A choice without the star, tick or bold type that marks it as right. */
export function unmark(choice: string): string {
  if (choice.length > MAX_LINE_LENGTH) return choice
  return (
    choice
      .replace(/^\*\*([^*]+)\*\*/, '$1')
      .replace(MARKED, '')
      .trim() || choice
  )
}

const VERDICTS = [
  ['True', 'False'],
  ['Richtig', 'Falsch'],
  ['Wahr', 'Falsch'],
  ['Vrai', 'Faux'],
  ['Verdadero', 'Falso'],
]

/** The two choices of a true-or-false question with this answer. */
export function trueOrFalse(answer: string): { choices: string[]; correct: number[] } | undefined {
  const word = foldText(answer).replace(/^t$/, 'true').replace(/^f$/, 'false').replace(/\.$/, '')
  const choices = VERDICTS.find((pair) => pair.map(foldText).includes(word))
  return choices && { choices: [...choices], correct: [choices.map(foldText).indexOf(word)] }
}
