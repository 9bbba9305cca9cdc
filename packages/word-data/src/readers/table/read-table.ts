import { ReadError } from '../../files/file-limits.ts'
import { quote, type Report } from '../../files/report.ts'
import { columnLetter } from '../../files/table-preview.ts'
import { filledCells, type Row } from '../../files/table.ts'
import { assertCount, MAX_DRAFTS, type Reading } from '../reading.ts'
import { isNumber } from '../wording.ts'
import { readColumnName } from './column-names.ts'
import { guessRoles } from './guess-roles.ts'
import { guessHeader } from './header.ts'
import { languageNamed } from './languages.ts'
import { countTopNotes, dataRows, takeTitle } from './outer-rows.ts'
import { alignKeys } from './question-roles.ts'
import { assertNotRecords } from './records.ts'
import {
  LESSON_ROLES,
  LIST_ROLES,
  REPEATABLE_ROLES,
  ROLE_LABELS,
  type Guesses,
  type Role,
} from './roles.ts'
import { loneCell } from './sections.ts'
import { cellOf, type Columns, type Table } from './table.ts'
import { toEntries } from './to-entries.ts'
import { toQuestions } from './to-questions.ts'

const SAMPLE_ROWS = 60
const ROLE_OPTIONS = Object.entries(ROLE_LABELS).map(([value, label]) => ({ value, label }))

/** A template's unused rows hold a row number, and perhaps a time limit. */
const isSpare = (row: Row): boolean => filledCells(row).every(isNumber)

/** A role that only one column can have goes to the person's choice, or else to the first guess. */
function withoutRivals(guesses: Guesses, { decisions }: Report): Role[] {
  const decided = Object.entries(decisions).flatMap(([id, role]) =>
    id.startsWith('column-') ? role : [],
  )
  return guesses.map((role = 'ignore', column) => {
    const isTaken = decided.includes(role) || guesses.indexOf(role) < column
    return isTaken && !REPEATABLE_ROLES.includes(role) ? 'ignore' : role
  })
}

function warnOfUnused({ rows, roles }: Columns, used: Role[], kind: string, report: Report): void {
  for (const [column, role] of roles.entries()) {
    const isUsed =
      used.includes(role) && (REPEATABLE_ROLES.includes(role) || roles.indexOf(role) === column)
    if (isUsed || !rows.some(({ cells }) => cells[column])) continue
    const label = quote(ROLE_LABELS[role])
    report.warnings.push(
      `Column ${columnLetter(column)} was left out: a ${kind} has no place for ${used.includes(role) ? 'a second ' : ''}${label}.`,
    )
  }
}

function build(columns: Columns, table: Table, report: Report): Reading {
  const { rows, roles, names } = columns
  const first = (role: Role): string =>
    rows.map((row) => cellOf(columns, row, role)).find(Boolean) ?? ''
  const about = { title: first('title'), intro: first('intro') }
  if (roles.includes('question')) {
    warnOfUnused(columns, LESSON_ROLES, 'lesson', report)
    return { format: 'table', ...about, questions: toQuestions(columns, report) }
  }
  if (!roles.includes('term')) {
    const seen = rows[0]
      ? `The first row has ${filledCells(rows[0]).slice(0, 8).map(quote).join(', ')}.`
      : ''
    throw new ReadError(
      `No column is named “Question” or “Term”, and the cells do not show which is which. ${seen} Add a header, or give each column its role.`,
    )
  }
  warnOfUnused(columns, LIST_ROLES, 'word list', report)
  const [lang, meaningLang] = (['term', 'meaning'] as const).map(
    (side) => readColumnName(names[roles.indexOf(side)] ?? '')?.lang,
  )
  const given = (role: Role): string =>
    (first(role).length > 3 && languageNamed(first(role))) || first(role)
  return {
    format: 'terms',
    ...about,
    lang: given('lang') || lang,
    meaningLang:
      given('meaning-lang') || (meaningLang === (lang ?? 'en') ? undefined : meaningLang),
    entries: toEntries(columns, table.isTyped ?? false),
  }
}

/** Every table is read this way: choose the header, give each column a role, then build from the roles. */
export function readTable(table: Table, report: Report): Reading {
  const { rows } = table
  const guess = table.header === 'none' ? undefined : (table.header ?? guessHeader(rows, report))
  const header = report.chooseHeader(rows, guess)
  const headerAt = rows.findIndex(({ number }) => number === header)
  const names = rows[headerAt]?.cells ?? []
  const notes = table.header === 'none' ? 0 : countTopNotes(rows.slice(0, SAMPLE_ROWS))
  const above = rows.slice(0, header ? headerAt : notes)
  const below = dataRows(rows.slice(header ? headerAt + 1 : notes), names, report)
  const body = header ? below : alignKeys(below)
  const title = takeTitle(above, names.filter(Boolean).length, report)

  const wide = body.filter((row) => !loneCell(row) && !isSpare(row))
  const sample = (wide.length > 0 ? wide : body).slice(0, SAMPLE_ROWS)
  const guesses = withoutRivals(guessRoles(sample, names, table, report), report)
  const shown = [...rows.slice(0, header ? headerAt + 1 : notes), ...body]
  const roles = report.chooseRoles(shown, header, guesses, ROLE_OPTIONS) as Role[]
  if (roles.includes('term')) assertNotRecords(rows.slice(0, SAMPLE_ROWS), report)
  const isUsed = ({ cells }: Row): boolean =>
    cells.some((cell, at) => cell && roles[at] !== 'ignore')
  const used = body.filter((row) => isUsed(row) || !isSpare(row))
  assertCount(used.length, MAX_DRAFTS)
  const reading = build({ rows: used, roles, names }, table, report)
  return { ...reading, title: reading.title || title }
}
