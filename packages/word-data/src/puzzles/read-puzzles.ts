import { ReadError } from '../files/file-limits.ts'
import type { Input } from '../files/open-source.ts'
import {
  withReport,
  type Ambiguity,
  type Decisions,
  type Report,
  type TablePreview,
} from '../files/report.ts'
import { findPuzzles } from './find-puzzles.ts'
import { findPuzzleProblems } from './puzzle-problems.ts'
import type { Puzzle } from './puzzle.ts'

export interface ReadPuzzlesOptions {
  /** Answers to the ambiguities of an earlier reading, and changes to its table. */
  decisions?: Decisions
}

export interface PuzzlesResult {
  puzzles: Puzzle[]
  warnings: string[]
  ambiguities: Ambiguity[]
  /** How it was read, if the input is a table. */
  table?: TablePreview | undefined
}

const REASONS_IN_ERROR = 5

function resultOf(puzzles: Puzzle[], { warnings, ambiguities, table }: Report): PuzzlesResult {
  return { puzzles, warnings, ambiguities, table }
}

/** Every puzzle in the input, finished or not, and how it was read. For an editor's preview. */
export function previewPuzzles(
  input: Input,
  options: ReadPuzzlesOptions = {},
): Promise<PuzzlesResult> {
  return withReport(options.decisions, async (report) => {
    const found = await findPuzzles(input, report)
    return resultOf(
      found.map(({ puzzle }) => puzzle),
      report,
    )
  })
}

/** The puzzles of `previewPuzzles` alone. */
export async function readPuzzleDrafts(
  input: Input,
  options: ReadPuzzlesOptions = {},
): Promise<Puzzle[]> {
  return (await previewPuzzles(input, options)).puzzles
}

function describeProblems(puzzle: Puzzle): string {
  const { groups } = puzzle
  const isBlank = groups.length > 0 && groups.every(({ words }) => words.length === 0)
  if (isBlank) return 'It has no words; it may be a picture puzzle.'
  const problems = findPuzzleProblems(puzzle).slice(0, REASONS_IN_ERROR)
  return problems.map(({ message }) => message).join(' ')
}

/**
 * The playable puzzles in a file or pasted text, with a warning for each of the others.
 * Throws a `ReadError` when the input is past a limit or none can be played.
 */
export function readPuzzles(
  input: Input,
  options: ReadPuzzlesOptions = {},
): Promise<PuzzlesResult> {
  return withReport(options.decisions, async (report) => {
    const puzzles: Puzzle[] = []
    const skips: string[] = []
    for (const [index, { puzzle, location }] of (await findPuzzles(input, report)).entries()) {
      const problems = describeProblems(puzzle)
      const where = location ? ` (${location})` : ''
      if (problems) skips.push(`Puzzle ${index + 1}${where} was skipped: ${problems}`)
      else puzzles.push(puzzle)
    }
    if (puzzles.length === 0) throw new ReadError(skips.slice(0, REASONS_IN_ERROR).join('\n'))
    report.warnings.push(...skips)
    return resultOf(puzzles, report)
  })
}
