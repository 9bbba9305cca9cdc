import { shareOf, type Row } from '../../files/table.ts'
import { CONVENTIONS, dropLabels, resolveKey, splitChoices } from '../answer-key.ts'
import { asks, unmark } from '../wording.ts'
import { cellsIn, holdsQuestions, kindOf, most, repeats } from './cells.ts'
import { columnsWith, withRoles, type Guesses } from './roles.ts'

const TIME_LIMITS = [5, 10, 15, 20, 25, 30, 45, 60, 90, 120, 180, 240, 300]

/** A lone column of choices holds them all in one cell. */
export function choicesIn({ cells }: Row, columns: number[]): string[] {
  const texts = columns.map((column) => cells[column] ?? '')
  return texts.length === 1 ? splitChoices(texts.join()) : texts
}

export function hasMarkedChoices(rows: Row[], columns: number[]): boolean {
  return most(rows, (row) => choicesIn(row, columns).some((choice) => unmark(choice) !== choice))
}

/** Leaves out what cannot be a choice beside the others: a time limit, points or an explanation. */
function likeChoices(rows: Row[], columns: number[]): number[] {
  const kinds = columns.map((column) => kindOf(cellsIn(rows, column)))
  const isTime = (column: number): boolean =>
    cellsIn(rows, column).every((cell) => TIME_LIMITS.includes(Number(cell)))
  const hasText = kinds.some((kind) => kind !== 'number')
  return columns.filter((column, at) => {
    const isLast = at === columns.length - 1
    if (kinds[at] === 'sentence') return !isLast || at === 0 || kinds.indexOf('sentence') < at
    if (kinds[at] !== 'number') return true
    return !hasText && !(isLast && rows.length > 1 && isTime(column) && !columns.every(isTime))
  })
}

/** The share of rows whose key names one of their choices, under the convention that suits best. */
function keyFit(rows: Row[], key: number, columns: number[]): number {
  const keyed = rows.map((row) => ({
    row: row.number,
    key: row.cells[key] ?? '',
    choices: dropLabels(choicesIn(row, columns)),
  }))
  const fits = CONVENTIONS.map((convention) =>
    shareOf(keyed, (row) => row.choices.length > 1 && resolveKey(row, [convention]) !== undefined),
  )
  return Math.max(...fits)
}

export function withQuestion(rows: Row[], given: Guesses): Guesses {
  if (given.includes('question')) return given
  const texts = columnsWith(given, undefined).filter((column) =>
    cellsIn(rows, column).some((cell) => cell.length > 2),
  )
  const question =
    texts.find((column) => holdsQuestions(cellsIn(rows, column))) ??
    texts.find((column) => !repeats(cellsIn(rows, column)))
  return withRoles(given, 'question', [question])
}

/** Answers follow their question, unless it is the last of the open columns. */
function openAfterQuestion(roles: Guesses): number[] {
  const open = columnsWith(roles, undefined)
  const after = open.filter((column) => column > roles.indexOf('question'))
  return after.length > 0 ? after : open
}

function withExplanation(rows: Row[], roles: Guesses): Guesses {
  const column = openAfterQuestion(roles).find((at) => kindOf(cellsIn(rows, at)) === 'sentence')
  return roles.includes('explanation') ? roles : withRoles(roles, 'explanation', [column])
}

/** Finds choices with a star, or a key and the choices that it points at, among the open columns. */
export function guessKeyed(rows: Row[], given: Guesses): Guesses | undefined {
  const open = openAfterQuestion(given)
  const named = columnsWith(given, 'choice')
  const keys = given.includes('right') ? columnsWith(given, 'right') : columnsWith(given, undefined)
  const [best] = keys
    .flatMap((key) => {
      const sides = [open.filter((column) => column < key), open.filter((column) => column > key)]
      const sets = named.length > 0 ? [named] : sides.map((side) => likeChoices(rows, side))
      // Points and levels would fit too, but they vary less than a key does.
      const variety = new Set(cellsIn(rows, key)).size > 1 ? 1 : 0
      return sets.map((choices) => ({ key, choices, variety, fit: keyFit(rows, key, choices) }))
    })
    .filter(({ fit }) => fit > 0.5)
    .sort((a, b) => b.fit - a.fit || b.variety - a.variety || b.choices.length - a.choices.length)
  if (best)
    return withExplanation(
      rows,
      withRoles(withRoles(given, 'choice', best.choices), 'key', [best.key]),
    )
  const choices = likeChoices(rows, open)
  if (choices.length < 2 || !hasMarkedChoices(rows, choices)) return undefined
  return withExplanation(rows, withRoles(given, 'choice', choices))
}

/** The right answer, then wrong ones. */
export function guessRightFirst(rows: Row[], given: Guesses): Guesses {
  const named = columnsWith(given, 'right').slice(0, 1)
  const [first, ...others] = [...named, ...openAfterQuestion(given)]
  const wrong =
    first === undefined
      ? []
      : likeChoices(rows, [first, ...others]).filter((column) => column !== first)
  return withExplanation(rows, withRoles(withRoles(given, 'right', [first]), 'wrong', wrong))
}

/** Questions with fewer choices may end sooner. This moves their keys into one column. */
export function alignKeys(rows: Row[]): Row[] {
  const filled = rows.map(({ cells }) => cells.slice(0, cells.findLastIndex(Boolean) + 1))
  const endsInKey = (cells: string[]): boolean => {
    const choices = cells.slice(Math.max(cells.findIndex(asks), 0) + 1, -1)
    return (
      choices.length > 1 &&
      resolveKey({ row: 0, key: cells.at(-1) ?? '', choices }, CONVENTIONS) !== undefined
    )
  }
  if (shareOf(filled.slice(0, 50), endsInKey) < 0.75) return rows
  const width = Math.max(...filled.map((cells) => cells.length))
  return rows.map((row, at) => {
    const cells = filled[at] ?? []
    if (!endsInKey(cells)) return row
    return {
      ...row,
      cells: [
        ...cells.slice(0, -1),
        ...Array<string>(width - cells.length).fill(''),
        ...cells.slice(-1),
      ],
    }
  })
}
