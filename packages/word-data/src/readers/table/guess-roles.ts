import type { Report } from '../../files/report.ts'
import type { Row } from '../../files/table.ts'
import { cellsIn, countsRows, holdsExamples, holdsPictures } from './cells.ts'
import { plainName, readColumnName } from './column-names.ts'
import { chooseLayout, guessLayout } from './layouts.ts'
import { guessListRoles } from './list-roles.ts'
import { guessKeyed, guessRightFirst, withQuestion } from './question-roles.ts'
import { columnsWith, withRoles, type Guesses, type Role } from './roles.ts'
import type { Table } from './table.ts'

/** Gives `role` to the first column that has one of `standIns`, unless a column has it already. */
function promote(roles: Guesses, role: Role, ...standIns: Role[]): Guesses {
  const column = standIns.map((standIn) => roles.indexOf(standIn)).find((at) => at >= 0)
  return roles.includes(role) ? roles : roles.map((other, at) => (at === column ? role : other))
}

function guessNamedLesson(rows: Row[], named: Guesses, names: string[], report: Report): Guesses {
  // Beside “Correct”, a column named “Answers” lists the choices.
  const rights = columnsWith(named, 'right')
  const lists = rights.filter(
    (column) => rights.length > 1 && plainName(names[column] ?? '') === 'answers',
  )
  const listed = withRoles(named, 'choice', lists)
  const roles = promote(
    withQuestion(rows, promote(listed, 'question', 'meaning', 'term', 'example')),
    'question',
    'heading',
  )
  if (roles.includes('wrong') || roles.includes('wrong-list')) return roles
  const choiceNames = columnsWith(roles, 'choice').map((column) => plainName(names[column] ?? ''))
  if (choiceNames.length === 0) {
    const rightFirst = guessRightFirst(rows, roles)
    const layouts = {
      'right-first': rightFirst,
      pairs: rightFirst.includes('wrong') ? roles : undefined,
    }
    return guessKeyed(rows, roles) ?? chooseLayout(layouts, ['right-first', 'pairs'], report)
  }
  if (!roles.includes('right')) return guessKeyed(rows, roles) ?? roles
  // Choices that begin at “Option 2” or “B” follow the right answer.
  if (/^\p{L}+ (2|b)\b/u.test([...choiceNames].sort()[0] ?? '')) return roles
  const keys = columnsWith(roles, 'right')
  const key = keys.find((column) => plainName(names[column] ?? '').startsWith('correct'))
  return withRoles(withRoles(roles, 'ignore', keys), 'key', [key ?? keys[0]])
}

function guessNamedList(rows: Row[], named: Guesses, names: string[]): Guesses {
  // Beside a language, “Word” is the term. Of two languages, it is the examples' or else the first.
  const example = named.indexOf('example')
  const likelihood = (column: number): number =>
    2 * Number(!readColumnName(names[column] ?? '')?.lang) +
    Number(holdsExamples(rows, example, column))
  const [term, second] = columnsWith(named, 'term').sort((a, b) => likelihood(b) - likelihood(a))
  const sides = named.map((role, at) => {
    if (role !== 'term' || at === term) return role
    return at === second && !named.includes('meaning') ? 'meaning' : 'ignore'
  })
  // Remarks repeat as groups do, so a column with a name of its own is not taken for one.
  return guessListRoles(rows, promote(sides, 'meaning', 'right', 'explanation')).map((role, at) =>
    role === 'group' && names[at] && !named[at] ? 'ignore' : role,
  )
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
  const isExplained = has('explanation') && columnsWith(given, undefined).length === 1
  return has('term', 'meaning') || isExplained
    ? guessNamedList(rows, given, names)
    : guessLayout(rows, given, table.isCards ?? false, report)
}
