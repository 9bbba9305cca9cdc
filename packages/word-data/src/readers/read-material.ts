import { chooseSheet } from '../files/choose-sheet.ts'
import { openSource, type Input, type Source } from '../files/open-source.ts'
import {
  withReport,
  type Ambiguity,
  type Decisions,
  type Report,
  type SkippedRow,
  type TablePreview,
} from '../files/report.ts'
import { filledCells, type Row, type Sheet } from '../files/table.ts'
import type { Material } from '../material.ts'
import { readJson } from './exports/json.ts'
import { readMoodleXml } from './exports/moodle-xml.ts'
import { readText } from './read-text.ts'
import type { Format, Reading } from './reading.ts'
import { findNamedHeader } from './table/header.ts'
import { readTable } from './table/read-table.ts'
import { toMaterial } from './to-material.ts'

export { columnLetter } from '../files/table-preview.ts'
export type { Ambiguity, Decisions, Format, SkippedRow, TablePreview }

export interface ReadOptions {
  /** The file's name, which titles material that has no title of its own. */
  name?: string
  /** Answers to the ambiguities of an earlier reading, and changes to its table. */
  decisions?: Decisions
}

export interface MaterialResult {
  material: Material
  format: Format
  warnings: string[]
  skipped: SkippedRow[]
  ambiguities: Ambiguity[]
  /** The header row and each column's role, when the source is a table. */
  table?: TablePreview
}

const isWide = (row: Row): boolean => filledCells(row).length > 1

/** Templates come with sheets of instructions, and sheets with a header but no rows. */
function likelihood({ rows }: Sheet): number {
  const header = findNamedHeader(rows)
  const hasBody = rows.some((row) => row.number > (header?.number ?? 0) && isWide(row))
  return hasBody ? 1 + Number(header !== undefined) : 0
}

function readSheets(sheets: Sheet[], report: Report): Reading | Promise<Reading> {
  const ranked = [...sheets].sort((a, b) => likelihood(b) - likelihood(a))
  const { rows } = chooseSheet(ranked, report, 'Which sheet holds the words or questions?')
  if (rows.some(isWide)) return readTable({ rows }, report)
  // One cell a row is text that was typed into a sheet, such as a test or a spelling list.
  const lines: string[] = []
  for (const row of rows) lines[row.number - 1] = filledCells(row).join('')
  return readText(lines.join('\n'), report)
}

function readSource(source: Source, report: Report): Reading | Promise<Reading> {
  if (source.kind === 'json') return readJson(source.value, report)
  if (source.kind === 'xml') return readMoodleXml(source.value, report)
  return source.kind === 'text' ? readText(source.text, report) : readSheets(source.sheets, report)
}

/**
 * Reads a word list from a source of terms, or a lesson from one of questions. Throws a
 * `ReadError` when the source is past a limit, in no known format, or holds nothing usable.
 */
export function readMaterial(input: Input, options: ReadOptions = {}): Promise<MaterialResult> {
  return withReport(options.decisions, async (report) => {
    const reading = await readSource(await openSource(input, report), report)
    const material = toMaterial(reading, options.name ?? '', report)
    const { warnings, ambiguities, table } = report
    const skipped = [...report.skipped].sort((a, b) => a.row - b.row)
    const { format } = reading
    return { material, format, warnings, skipped, ambiguities, ...(table && { table }) }
  })
}
