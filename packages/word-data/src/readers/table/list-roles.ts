import type { Row } from '../../files/table.ts'
import { cellsIn, holdsExamples, holdsGrammar, kindOf, repeats } from './cells.ts'
import { columnsWith, type Guesses, type Role } from './roles.ts'

/** Gives a word list's roles to open columns. Those that fit none stay open. */
export function guessListRoles(rows: Row[], given: Guesses): Guesses {
  const roles = [...given]
  const assign = (role: Role, fits: (cells: string[], column: number) => boolean): void => {
    if (role !== 'ignore' && roles.includes(role)) return
    const column = columnsWith(roles, undefined).find((at) => fits(cellsIn(rows, at), at))
    if (column !== undefined) roles[column] = role
  }
  const sidesLeft = (): number => columnsWith(roles, undefined, 'term', 'meaning').length
  const isTopic = (cells: string[]): boolean => sidesLeft() > 2 && repeats(cells)

  assign('term', (cells) => !isTopic(cells) && !(sidesLeft() > 2 && kindOf(cells) === 'number'))
  assign('term', () => true)
  const term = roles.indexOf('term')
  for (const column of columnsWith(roles, undefined)) {
    if (sidesLeft() > 2 && holdsGrammar(cellsIn(rows, column))) roles[column] = 'ignore'
  }
  // A definition may use its term too, so the meaning comes first if two columns do.
  const isExample = (cells: string[], at: number): boolean =>
    holdsExamples(rows, at, term) &&
    (sidesLeft() > 2 || roles.includes('meaning') || kindOf(cells) === 'sentence')
  const last = columnsWith(roles, undefined).findLast((at) => isExample(cellsIn(rows, at), at))
  assign('example', (_cells, at) => at === last)
  assign('group', isTopic)
  assign('meaning', (cells) => kindOf(cells) !== 'number' || sidesLeft() <= 2)
  assign('example', (cells) => kindOf(cells) === 'sentence')
  return roles
}
