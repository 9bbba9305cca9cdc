import type { Report } from '../../files/report.ts'
import { shareOf, type Row } from '../../files/table.ts'
import { countWords, hasLetters, trueOrFalse } from '../wording.ts'
import { cellsIn, countsRows, holdsPictures, holdsQuestions, most } from './cells.ts'
import { plainName, readColumnName } from './column-names.ts'
import { guessListRoles } from './list-roles.ts'
import { guessKeyed, guessRightFirst, withQuestion } from './question-roles.ts'
import { columnsWith, withRoles, type Guesses, type Role } from './roles.ts'
import type { Table } from './table.ts'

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
function chooseLayout(layouts: Layouts, order: Layout[], report: Report): Guesses {
  const wanted = Object.keys(layouts).filter(
    (name): name is Layout => name === report.decisions['layout'],
  )
  const [first, ...rest] = [...new Set([...order, ...wanted])].flatMap((value) => {
    const roles = layouts[value]
    return roles ? { value, label: LAYOUT_LABELS[value], roles } : []
  })
  return first ? report.choose('layout', 'What does each row hold?', [first, ...rest]).roles : []
}

/** Gives `role` to the first column that has one of `standIns`, unless a column has it already. */
function promote(roles: Guesses, role: Role, ...standIns: Role[]): Guesses {
  const column = standIns.map((standIn) => roles.indexOf(standIn)).find((at) => at >= 0)
  return roles.includes(role) ? roles : roles.map((other, at) => (at === column ? role : other))
}

function guessNamedLesson(rows: Row[], named: Guesses, names: string[], report: Report): Guesses {
  const roles = promote(
    withQuestion(rows, promote(named, 'question', 'meaning', 'term', 'example')),
    'question',
    'heading',
  )
  if (roles.includes('wrong') || roles.includes('wrong-list')) return roles
  const choiceNames = columnsWith(roles, 'choice').map((column) => plainName(names[column] ?? ''))
  if (choiceNames.length === 0) {
    const rightFirst = guessRightFirst(rows, roles)
    const layouts = { 'right-first': rightFirst, pairs: roles }
    const order: Layout[] = rightFirst.includes('wrong')
      ? ['right-first', 'pairs']
      : ['right-first']
    return guessKeyed(rows, roles) ?? chooseLayout(layouts, order, report)
  }
  if (!roles.includes('right')) return guessKeyed(rows, roles) ?? roles
  // Choices that begin at “Option 2” or “B” follow the right answer.
  if (/^\p{L}+ (2|b)\b/u.test([...choiceNames].sort()[0] ?? '')) return roles
  const rights = columnsWith(roles, 'right')
  const key =
    rights.find((column) => plainName(names[column] ?? '').startsWith('correct')) ?? rights[0]
  return withRoles(withRoles(roles, 'ignore', rights), 'key', [key])
}

function guessNamedList(rows: Row[], named: Guesses, names: string[]): Guesses {
  // “Word” is the term beside a language. Of two languages, the first is the one being learnt.
  const hasLanguage = (column: number): number =>
    Number(readColumnName(names[column] ?? '')?.lang !== undefined)
  const [term, second] = columnsWith(named, 'term').sort((a, b) => hasLanguage(a) - hasLanguage(b))
  const sides = named.map((role, at) => {
    if (role !== 'term' || at === term) return role
    return at === second && !named.includes('meaning') ? 'meaning' : 'ignore'
  })
  return guessListRoles(rows, promote(sides, 'meaning', 'right', 'explanation'))
}

function guessUnnamed(rows: Row[], given: Guesses, table: Table, report: Report): Guesses {
  const asked = withQuestion(rows, given)
  const terms = guessListRoles(rows, given)
  const [front = [], back = []] = [terms.indexOf('term'), terms.indexOf('meaning')].map((at) =>
    cellsIn(rows, at),
  )
  const prompts = cellsIn(rows, asked.indexOf('question'))
  // A list of phrases has questions on both sides, and a list of definitions has gaps at the back.
  const isAsking =
    (holdsQuestions(prompts) &&
      holdsQuestions(front) !== holdsQuestions(back) &&
      prompts[0] !== back[0]) ||
    (back.length > 0 && back.every(trueOrFalse))
  const swapped = withRoles(
    withRoles(terms, 'meaning', columnsWith(terms, 'term')),
    'term',
    columnsWith(terms, 'meaning'),
  )
  const rightFirst = guessRightFirst(rows, asked)
  const keyed = table.isCards ? undefined : guessKeyed(rows, asked)
  const reversed = isAsking
    ? rightFirst.map((role) => (role === 'wrong' ? undefined : role))
    : swapped
  const layouts = {
    keyed,
    'right-first': rightFirst,
    terms,
    'terms-reversed': reversed,
    unknown: [],
  }
  const ask = (...order: Layout[]): Guesses => chooseLayout(layouts, order, report)

  const isLong = most(prompts, (cell) => countWords(cell) > 3)
  const leftOver = columnsWith(terms, undefined).length
  if (keyed && (holdsQuestions(prompts) || isLong)) return ask('keyed')
  if (isAsking)
    return rightFirst.includes('wrong') && !table.isCards
      ? ask('right-first', 'terms')
      : ask('terms-reversed', 'terms')
  const longer = (a: string[], b: string[]): boolean =>
    b.length > 0 &&
    shareOf([...a.keys()], (at) => (a[at]?.length ?? 0) > 2 * (b[at]?.length ?? 0)) > 0.5
  if (leftOver === 0) {
    if (!longer(front, back)) return ask('terms')
    return isLong && !table.isCards
      ? ask('terms-reversed', 'terms')
      : ask('terms', 'terms-reversed')
  }
  if (table.isCards) return ask('terms')
  if (isLong && longer(front, back)) return ask('right-first', 'terms')
  if (
    longer(back, front) ||
    (leftOver === 1 && [front, back].every((cells) => most(cells, hasLetters)))
  )
    return ask('terms', 'right-first', 'keyed')
  return ask('unknown', 'keyed', 'right-first', 'terms')
}

/** Each column's likeliest role: from its name if we know that, and otherwise from its cells. */
export function guessRoles(rows: Row[], names: string[], table: Table, report: Report): Guesses {
  const width = Math.max(names.length, ...rows.map(({ cells }) => cells.length))
  const filled = Array.from({ length: width }, (_cells, column) => cellsIn(rows, column))
  const leftmost = filled.findIndex((cells) => cells.length > 0)
  const given = filled.map((cells, column): Role | undefined => {
    const named = table.known?.[column] ?? readColumnName(names[column] ?? '')?.role
    if (named) return named
    const isMargin =
      column === leftmost && countsRows(cells) && filled.slice(column + 1).flat().length > 0
    if (cells.length === 0 || isMargin) return 'ignore'
    return holdsPictures(cells) ? 'picture' : undefined
  })
  const has = (...roles: Role[]): boolean => columnsWith(given, ...roles).length > 0
  if (has('question', 'choice', 'wrong', 'wrong-list') || (has('right') && !has('term'))) {
    return guessNamedLesson(rows, given, names, report)
  }
  return has('term', 'meaning')
    ? guessNamedList(rows, given, names)
    : guessUnnamed(rows, given, table, report)
}
