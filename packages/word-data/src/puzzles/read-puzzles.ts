import { parseBestCsv, parseCsv } from '../files/csv.ts'
import { ReadError } from '../files/file-limits.ts'
import { openSource, type Input } from '../files/open-source.ts'
import { createReport, type Report } from '../files/report.ts'
import { shareOf, type Sheet } from '../files/table.ts'
import { assertPuzzleCount, type FoundPuzzle } from './groups.ts'
import { eachPuzzleProblem } from './puzzle-problems.ts'
import type { Puzzle } from './puzzle.ts'
import { readJsonPuzzles } from './read-json.ts'
import { readSheetPuzzles, sheetScore } from './read-sheet.ts'
import { readTypedPuzzles } from './read-typed.ts'

export interface PuzzlesResult {
  puzzles: Puzzle[]
  warnings: string[]
}

const SAMPLE_LINES = 40
const REASONS_IN_ERROR = 5
const NO_PUZZLE =
  'No puzzle was found. Write four lines such as “Title: one, two, three, four”, or use a sheet with one group a row.'

async function readText(text: string): Promise<FoundPuzzle[]> {
  const lines = text.split('\n', SAMPLE_LINES).filter((line) => line.trim())
  const most = (pattern: RegExp): boolean => shareOf(lines, (line) => pattern.test(line)) > 0.5
  if (most(/^[^,;\t|"]*: [^\t]*$/)) return readTypedPuzzles(text)
  const rows = await parseBestCsv(text, (sample) => {
    const score = sheetScore(sample)
    return score >= 0.5 ? score : 0
  })
  if (rows) return readSheetPuzzles(rows)
  if (most(/\t/)) return readSheetPuzzles(await parseCsv(text, '\t'))
  return most(/,"/) ? readSheetPuzzles(await parseCsv(text, ',')) : readTypedPuzzles(text)
}

/** Sheets of notes are passed over when others hold groups. */
function readSheets(sheets: Sheet[]): FoundPuzzle[] {
  const likely = sheets.filter(({ rows }) => sheetScore(rows) > 0)
  return (likely.length > 0 ? likely : sheets).flatMap(({ rows }) => readSheetPuzzles(rows))
}

async function findPuzzles(input: Input, report: Report): Promise<FoundPuzzle[]> {
  const source = await openSource(input, report)
  let found: FoundPuzzle[]
  if (source.kind === 'json') found = readJsonPuzzles(source.value)
  else if (source.kind === 'xml') found = []
  else found = source.kind === 'text' ? await readText(source.text) : readSheets(source.sheets)
  if (found.length === 0) throw new ReadError(NO_PUZZLE)
  assertPuzzleCount(found.length)
  return found
}

/** Every puzzle in the input, finished or not, for an editor to show with its problems. */
export async function readPuzzleDrafts(input: Input): Promise<Puzzle[]> {
  return (await findPuzzles(input, createReport())).map(({ puzzle }) => puzzle)
}

function describeProblems(puzzle: Puzzle): string {
  const { groups } = puzzle
  const isBlank = groups.length > 0 && groups.every(({ words }) => words.length === 0)
  if (isBlank) return 'It has no words; it may be a picture puzzle.'
  const messages: string[] = []
  for (const { message } of eachPuzzleProblem(puzzle)) {
    if (messages.push(message) === REASONS_IN_ERROR) break
  }
  return messages.join(' ')
}

/**
 * The playable puzzles in a file or pasted text, with a warning for each of the others.
 * Throws a `ReadError` when the input is past a limit or none can be played.
 */
export async function readPuzzles(input: Input): Promise<PuzzlesResult> {
  const report = createReport()
  const puzzles: Puzzle[] = []
  const skips: string[] = []
  for (const [index, { puzzle, location }] of (await findPuzzles(input, report)).entries()) {
    const problems = describeProblems(puzzle)
    const where = location ? ` (${location})` : ''
    if (problems) skips.push(`Puzzle ${index + 1}${where} was skipped: ${problems}`)
    else puzzles.push(puzzle)
  }
  if (puzzles.length === 0) throw new ReadError(skips.slice(0, REASONS_IN_ERROR).join('\n'))
  if (report.ambiguities.length > 0) {
    report.warnings.push('The file is not Unicode, so some letters may be wrong. Save it as UTF-8.')
  }
  return { puzzles, warnings: [...report.warnings, ...skips] }
}
