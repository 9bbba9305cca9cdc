import type { Report } from '../files/report.ts'
import { filledCells, isComment, shareOf, type Row } from '../files/table.ts'
import { foldText } from '../files/tidy-text.ts'
import { findHeader, guessRoles, ROLES } from './columns.ts'
import { splitWords, warnOfUnused, type GroupRow } from './groups.ts'

/** One cell may list all the words of a group. */
function expand(words: string[]): string[] {
  const [only, another] = words.filter(Boolean)
  return only && !another ? splitWords(only) : words
}

/** Joins the rows of a sheet that gives each word a row of its own, beside its group's title. */
function joinByTitle(rows: GroupRow[]): GroupRow[] {
  if (shareOf(rows, ({ words }) => words.length === 1) <= 0.5) return rows
  const groups = new Map<string, GroupRow>()
  let [title, puzzleName] = ['', '']
  for (const row of rows) {
    // A merged cell has its text in the first row alone.
    title = row.title || title
    puzzleName = row.puzzleName || puzzleName
    const key = `${puzzleName}\n${foldText(title)}`
    const group = groups.get(key) ?? { ...row, title, words: [] }
    for (const word of row.words) group.words.push(word)
    groups.set(key, group)
  }
  return [...groups.values()]
}

/** Reads a sheet with one group a row, or one word a row. */
export function readGroupRows(rows: Row[], report: Report): GroupRow[] {
  const headerNumber = report.chooseHeader(rows, findHeader(rows)?.number)
  const header = rows.find(({ number }) => number === headerNumber)
  const names = header?.cells ?? []
  const below = rows.filter((row) => row.number > (headerNumber ?? 0) && !isComment(row))
  const body = header ? below : below.filter((row) => filledCells(row).length > 1)
  const roles = report.chooseRoles(rows, headerNumber, guessRoles(header, body), ROLES)

  const numberOf = (column: number): number => Number(/\d+$/.exec(names[column] ?? '')?.[0])
  const wordColumns = [...roles.keys()].filter((column) => roles[column] === 'word')
  if (wordColumns.every(numberOf)) wordColumns.sort((a, b) => numberOf(a) - numberOf(b))
  const groups = body
    // The header may be repeated above each puzzle.
    .filter(({ cells }) => wordColumns.some((at) => cells[at] && cells[at] !== names[at]))
    .map(({ number, cells }): GroupRow => {
      const textOf = (role: string): string =>
        cells.filter((cell, at) => cell && roles[at] === role).join(' ')
      return {
        row: number,
        title: textOf('title').replace(/:$/, ''),
        words: expand(wordColumns.map((column) => cells[column] ?? '')),
        level: textOf('level'),
        puzzleName: textOf('puzzle'),
      }
    })
  const unused = rows.filter(({ cells }) => cells.join() !== names.join())
  warnOfUnused(unused, new Set(groups.map(({ row }) => row)), report)
  return joinByTitle(groups)
}
