import type { Report } from '../../files/report.ts'
import type { Row } from '../../files/table.ts'
import { countWords, hasLetters, trueOrFalse } from '../wording.ts'
import { cellsIn, holdsQuestions, most } from './cells.ts'
import { guessListRoles } from './list-roles.ts'
import { guessKeyed, guessRightFirst, withQuestion } from './question-roles.ts'
import { columnsWith, withRoles, type Guesses } from './roles.ts'

/** A layout is one way to give every column its role. */
const LAYOUT_LABELS = {
  keyed: 'A question, its choices, and which is right',
  'right-first': 'A question, the right answer, then wrong answers',
  terms: 'A term, then its meaning',
  'terms-reversed': 'A meaning or a question, then its term or answer',
  pairs: 'A question and its answer; the other columns are not choices',
  unknown: 'None of these: I will give each column its role',
}

type Layout = keyof typeof LAYOUT_LABELS
type Layouts = Partial<Record<Layout, Guesses>>

/** Takes the first of `order`, and asks if it has rivals. Any layout can be had by name. */
export function chooseLayout(layouts: Layouts, order: Layout[], report: Report): Guesses {
  const wanted = Object.keys(layouts).filter(
    (name): name is Layout => name === report.decisions['layout'],
  )
  const [first, ...rest] = [...new Set([...order, ...wanted])].flatMap((value) => {
    const roles = layouts[value]
    return roles ? { value, label: LAYOUT_LABELS[value], roles } : []
  })
  return first ? report.choose('layout', 'What does each row hold?', [first, ...rest]).roles : []
}

function areLonger(cells: string[], others: string[]): boolean {
  return most([...others.entries()], ([at, other]) => (cells[at]?.length ?? 0) > 2 * other.length)
}

/** The roles of a table whose columns have no names that we know. With `isCards`, it has no choices. */
export function guessLayout(
  rows: Row[],
  given: Guesses,
  isCards: boolean,
  report: Report,
): Guesses {
  const asked = withQuestion(rows, given)
  const terms = guessListRoles(rows, given)
  const keyed = isCards ? undefined : guessKeyed(rows, asked)
  const rightFirst = guessRightFirst(rows, asked)
  const [term, meaning] = [terms.indexOf('term'), terms.indexOf('meaning')]
  const [front, back] = [cellsIn(rows, term), cellsIn(rows, meaning)]
  const prompts = cellsIn(rows, asked.indexOf('question'))

  // A list of phrases has questions on both sides, and a list of definitions may have gaps at the back.
  const isAsking =
    (holdsQuestions(front) && !holdsQuestions(back)) ||
    (most(front, (cell) => countWords(cell) > 1) && back.length > 0 && back.every(trueOrFalse))
  const isWordy = most(prompts, (cell) => countWords(cell) > 3)
  const hasWrong = !isCards && rightFirst.includes('wrong')
  const leftOver = isCards ? 0 : columnsWith(terms, undefined).length
  const reversed = isAsking
    ? withRoles(rightFirst, 'ignore', columnsWith(rightFirst, 'wrong'))
    : withRoles(withRoles(terms, 'meaning', [term]), 'term', [meaning])
  const layouts = {
    keyed,
    'right-first': rightFirst,
    terms,
    'terms-reversed': reversed,
    unknown: [],
  }
  const ask = (...order: Layout[]): Guesses => chooseLayout(layouts, order, report)

  if (keyed && (holdsQuestions(prompts) || isWordy)) return ask('keyed')
  if (keyed && columnsWith(keyed, 'choice').length > 2) return ask('keyed', 'terms')
  if (isAsking) return ask(hasWrong ? 'right-first' : 'terms-reversed', 'terms')
  if (areLonger(front, back) && leftOver > 0 && most(front, hasLetters))
    return ask('right-first', 'terms', 'keyed')
  if (areLonger(front, back) && leftOver === 0)
    return isWordy ? ask('terms-reversed', 'terms') : ask('terms', 'terms-reversed')
  if (leftOver === 0) return ask('terms')
  const isPair = leftOver === 1 && most(front, hasLetters) && most(back, hasLetters)
  if (isPair || areLonger(back, front)) return ask('terms', 'right-first', 'keyed')
  return ask('unknown', 'keyed', 'right-first', 'terms')
}
