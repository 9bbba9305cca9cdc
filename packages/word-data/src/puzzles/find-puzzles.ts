import { chooseSheet } from '../files/choose-sheet.ts'
import { parseBestCsv, parseCsv } from '../files/csv.ts'
import { ReadError } from '../files/file-limits.ts'
import { openSource, type Input } from '../files/open-source.ts'
import { createReport, type Report } from '../files/report.ts'
import { filledCells, shareOf, type Row, type Sheet } from '../files/table.ts'
import { findHeader } from './columns.ts'
import { assertPuzzleCount, splitWords, type FoundPuzzle } from './groups.ts'
import { GROUP_SIZE } from './puzzle.ts'
import { readJsonPuzzles } from './read-json.ts'
import { readSheetPuzzles } from './read-sheet.ts'
import { looksTyped, readTypedPuzzles } from './read-typed.ts'
import { noPuzzle } from './recognise.ts'

const SAMPLE_LINES = 40
const SHEET_QUESTION = 'Which sheet holds the puzzle?'
/** A sheet's name cannot hold this character. */
const EVERY_SHEET = '*'

/** How well a separator splits rows into titles and words; 0 when it leaves most of them whole. */
function scoreRows(rows: Row[]): number {
  const header = findHeader(rows)
  if (header) return 2 + filledCells(header).length
  const lines = rows.map(filledCells)
  const split = shareOf(lines, (cells) => cells.length > 1)
  const isGroup = ([, ...words]: string[]): boolean =>
    words.flatMap(splitWords).length >= GROUP_SIZE
  return split > 0.5 ? split + shareOf(lines, isGroup) : 0
}

async function readText(text: string, report: Report): Promise<FoundPuzzle[]> {
  const lines = text.split('\n').map((line, at) => ({ number: at + 1, text: line }))
  const sample = lines.filter((line) => line.text.trim()).slice(0, SAMPLE_LINES)
  const isTabbed = shareOf(sample, (line) => line.text.trim().includes('\t')) > 0.5
  const rows = await (isTabbed ? parseCsv(text, '\t') : parseBestCsv(text, scoreRows))
  const isTable = rows && (isTabbed || findHeader(rows) || !looksTyped(sample))
  return isTable ? readSheetPuzzles(rows, report) : readTypedPuzzles(lines, report)
}

/** The puzzles and warnings of a sheet that holds any. */
function trySheet(sheet: Sheet): { sheet: Sheet; found: FoundPuzzle[]; warnings: string[] }[] {
  const report = createReport()
  try {
    if (sheet.isTooLarge) return []
    return [{ sheet, found: readSheetPuzzles(sheet.rows, report), warnings: report.warnings }]
  } catch (error) {
    if (error instanceof ReadError) return []
    throw error
  }
}

/** Where several sheets hold puzzles, all of them are read unless one is chosen. */
function readSheets(sheets: Sheet[], report: Report): FoundPuzzle[] {
  const likely = sheets.flatMap(trySheet)
  const ordered = [...new Set([...likely.map(({ sheet }) => sheet), ...sheets])]
  if (likely.length < 2) {
    return readSheetPuzzles(chooseSheet(ordered, report, SHEET_QUESTION).rows, report)
  }
  const { value } = report.choose('sheet', SHEET_QUESTION, [
    { value: EVERY_SHEET, label: likely.map(({ sheet }) => sheet.name).join(', ') },
    ...ordered.map(({ name }) => ({ value: name, label: name })),
  ])
  if (value !== EVERY_SHEET) {
    const chosen = sheets.filter(({ name }) => name === value)
    return readSheetPuzzles(chooseSheet(chosen, report, SHEET_QUESTION).rows, report)
  }
  return likely.flatMap(({ sheet: { name }, found, warnings }) => {
    for (const warning of warnings) report.warnings.push(`${name}: ${warning}`)
    return found.map(({ puzzle, location }) => ({ puzzle, location: `${name}, ${location}` }))
  })
}

/** Every puzzle in the input, finished or not. Throws a `ReadError` when there is none. */
export async function findPuzzles(input: Input, report: Report): Promise<FoundPuzzle[]> {
  const source = await openSource(input, report)
  if (source.kind === 'xml') throw noPuzzle('This is XML.')
  if (source.kind === 'json') return readJsonPuzzles(source.value)
  if (source.kind === 'text') return readText(source.text, report)
  const found = readSheets(source.sheets, report)
  assertPuzzleCount(found.length)
  return found
}
