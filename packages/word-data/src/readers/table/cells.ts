import { shareOf, type Row } from '../../files/table.ts'
import { foldText } from '../../files/tidy-text.ts'
import { asks, countWords, isNumber, isSentence } from '../wording.ts'

/** What the cells of a column say about it. */

const WORD_CLASS =
  /^\(?((phrasal |modal )?verb|(\w+ )?noun|adjective|adverb|preposition|pronoun|conjunction|determiner|interjection|phrase|idiom|n|v|adj|adv|prep|pron|conj|phr( v)?|[mf]|n[mf]|der|die|das|el|la|le|nomen|substantiv|adjektiv|sustantivo|verbo|adjetivo|nom|verbe|adjectif)\.?\)?$/i
const PRONUNCIATION = /^(\/.+\/|\[.+\])$/
const PICTURE = /^https?:\/\/|\.(png|jpe?g|gif|webp|svg)$/i
const STEM_LENGTH = 4

export function cellsIn(rows: Row[], column: number): string[] {
  return rows.flatMap(({ cells }) => cells[column] || [])
}

export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return shareOf(items, test) > 0.5
}

export function kindOf(cells: string[]): 'number' | 'sentence' | 'words' {
  if (cells.every(isNumber)) return 'number'
  return most(cells, isSentence) ? 'sentence' : 'words'
}

export function countsRows(cells: string[]): boolean {
  const numbers = cells.map((cell) => parseFloat(foldText(cell)))
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] ?? 0))
  return cells.every(isNumber) && (steps.length === 0 || most(steps, (step) => step === 1))
}

/** Few values in many rows, as a topic or a unit has. */
export function repeats(cells: string[]): boolean {
  return (
    cells.length > 1 &&
    new Set(cells).size <= Math.ceil(cells.length / 2) &&
    cells.length > new Set(cells).size
  )
}

export const holdsQuestions = (cells: string[]): boolean => shareOf(cells, asks) >= 0.5

export const holdsPictures = (cells: string[]): boolean => most(cells, (cell) => PICTURE.test(cell))

/** Parts of speech, genders or pronunciations, for which a word list has no place. */
export function holdsGrammar(cells: string[]): boolean {
  return most(
    cells,
    (cell) =>
      PRONUNCIATION.test(cell) || cell.split(/ ?[/,] ?/).every((part) => WORD_CLASS.test(part)),
  )
}

/** Sentences that use their row's term, perhaps with another ending. */
export function holdsExamples(rows: Row[], column: number, termColumn: number): boolean {
  return most(
    rows.filter(({ cells }) => cells[column]),
    ({ cells }) => {
      const [term = '', text = ''] = [termColumn, column].map((at) => foldText(cells[at] ?? ''))
      const [longest = ''] = term.split(' ').sort((a, b) => b.length - a.length)
      const words = text.split(/[^\p{L}\p{M}]+/u)
      const stem = longest.slice(0, Math.max(STEM_LENGTH, longest.length - 2))
      return countWords(text) > countWords(term) + 1 && words.some((word) => word.startsWith(stem))
    },
  )
}
