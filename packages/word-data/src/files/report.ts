import { ReadError } from './file-limits.ts'
import { quote } from './quote.ts'
import { decideHeader, decideRoles, describeIgnored, previewOf } from './table-preview.ts'
import type { Row } from './table.ts'

export { quote }

export interface SkippedRow {
  /** The spreadsheet row, the line of text, or the position in a JSON list, counted from 1. */
  row: number
  reason: string
}

export interface Option {
  value: string
  label: string
}

export interface Ambiguity {
  /** Such as `encoding`, `sheet`, `separator`, `layout`, `answers` or `answer-column`. */
  id: string
  question: string
  options: Option[]
  /** The option that this reading used. */
  chosen: string
  /** False while `chosen` is only the reader's best guess. */
  decided: boolean
}

/**
 * What the person has settled: an option's `value` under an ambiguity's id, a row number or `none`
 * under `header`, and a role's `value` under `column-A`, `column-B` and so on.
 */
export type Decisions = Partial<Record<string, string>>

/** How a table was read, for a preview in which that can be changed. */
export interface TablePreview {
  /** The first few, always reaching past the header. */
  rows: Row[]
  /** The header's row number. */
  header: number | undefined
  /** One for each column. */
  roles: string[]
  /** The roles that a column can have. */
  options: Option[]
}

/** Collects what a reader saw and assumed, and applies the person's decisions. */
export interface Report {
  warnings: string[]
  skipped: SkippedRow[]
  ambiguities: Ambiguity[]
  table?: TablePreview
  readonly decisions: Decisions
  /** Records an ambiguity. Returns the person's decision, or else the first option. */
  choose<Choice extends Option>(
    id: string,
    question: string,
    options: readonly [Choice, ...Choice[]],
  ): Choice
  /** The header's row number: the person's decision, or else the guess. */
  chooseHeader(rows: Row[], guess: number | undefined): number | undefined
  /**
   * The role of each column: the person's decision, the guess, or else `ignore`. It records
   * `table`, and warns of each filled column that is ignored. `rows` includes the header.
   */
  chooseRoles(
    rows: Row[],
    header: number | undefined,
    guesses: readonly string[],
    options: readonly Option[],
  ): string[]
}

export function createReport(decisions: Decisions = {}): Report {
  const report: Report = {
    warnings: [],
    skipped: [],
    ambiguities: [],
    decisions,
    choose(id, question, options) {
      const decision = options.find(({ value }) => value === decisions[id])
      const option = decision ?? options[0]
      if (options.length > 1) {
        report.ambiguities.push({
          id,
          question,
          options: options.map(({ value, label }) => ({ value, label })),
          chosen: option.value,
          decided: decision !== undefined,
        })
      }
      return option
    },
    chooseHeader(rows, guess) {
      // Recorded first, so that a bad decision still leaves a table to correct it in.
      report.table = previewOf(rows, guess, [], [])
      const header = decideHeader(rows, guess, decisions)
      report.table = previewOf(rows, header, [], [])
      return header
    },
    chooseRoles(rows, header, guesses, options) {
      const guessed = previewOf(rows, header, guesses, options)
      report.table = guessed
      const roles = decideRoles(guessed, decisions)
      report.table = { ...guessed, roles }
      report.warnings.push(...describeIgnored(rows, header, roles))
      return roles
    },
  }
  return report
}

/** Runs a reader with a new report. A `ReadError` leaves with what had been seen by then. */
export async function withReport<Result>(
  decisions: Decisions | undefined,
  read: (report: Report) => Promise<Result>,
): Promise<Result> {
  const report = createReport(decisions)
  try {
    return await read(report)
  } catch (error) {
    if (error instanceof ReadError) {
      error.ambiguities = report.ambiguities
      error.table = report.table
    }
    throw error
  }
}
