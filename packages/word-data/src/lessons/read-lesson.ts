import { parseBestCsv } from '../files/csv.ts'
import { LimitError, ReadError } from '../files/file-limits.ts'
import { openSource, type Input } from '../files/open-source.ts'
import {
  createReport,
  type Ambiguity,
  type Decisions,
  type Report,
  type SkippedRow,
} from '../files/report.ts'
import { filledCells, type Row, type Sheet } from '../files/table.ts'
import { tidyText } from '../files/tidy-text.ts'
import { collectQuestions, type LessonFormat, type Reading } from './candidate.ts'
import { findHeader } from './columns.ts'
import { LESSON_LIMITS, type Lesson } from './lesson.ts'
import { looksLikeAiken, readAiken } from './read-aiken.ts'
import { looksLikeAnki, readAnki } from './read-anki.ts'
import { readBareTable } from './read-bare-table.ts'
import { looksLikeGift, readGift } from './read-gift.ts'
import { readJson } from './read-json.ts'
import { readList } from './read-list.ts'
import { readTable } from './read-table.ts'

export type { Ambiguity, Decisions, SkippedRow }

export interface ReadLessonOptions {
  /** The file's name, which titles a lesson that has no title of its own. */
  name?: string
  /** Answers to the ambiguities of an earlier reading of the same input. */
  decisions?: Decisions
}

export interface LessonResult {
  lesson: Lesson
  format: LessonFormat
  warnings: string[]
  skipped: SkippedRow[]
  ambiguities: Ambiguity[]
}

const NO_QUESTIONS = 'No questions were found.'
const ADVICE =
  'Use a table with the columns Question, Correct answer and Wrong answer, or a term and its definition on each line.'
const REASONS_IN_ERROR = 5

async function readText(text: string, report: Report): Promise<Reading> {
  const rows = await parseBestCsv(text, (sample) => findHeader(sample)?.columns.length ?? 0)
  const header = rows && findHeader(rows)
  if (header?.at !== 0 && looksLikeAnki(text)) return readAnki(text)
  if (header) return readTable(rows, header, report)
  if (looksLikeAiken(text)) return readAiken(text)
  if (looksLikeGift(text)) return readGift(text)
  const list = await readList(text, report)
  if (!list) throw new ReadError(`${NO_QUESTIONS} ${ADVICE}`)
  return list
}

function readSheets(sheets: Sheet[], report: Report): Reading {
  const isFilled = (row: Row): boolean => filledCells(row).length > 1
  const tables = sheets
    .filter(({ rows }) => rows.some(isFilled))
    .map(({ name, rows }) => ({ value: name, label: name, rows, header: findHeader(rows) }))
  // Templates include sheets with a header but no rows.
  const withHeader = tables.filter(
    ({ header, rows }) => header && rows.slice(header.at + 1).some(isFilled),
  )
  const [first, ...rest] = withHeader.length > 0 ? withHeader : tables
  if (!first) throw new ReadError(`${NO_QUESTIONS} ${ADVICE}`)
  const { rows, header } = report.choose('sheet', 'Which sheet holds the lesson?', [first, ...rest])
  return header ? readTable(rows, header, report) : readBareTable(rows, report)
}

async function readAnyFormat(input: Input, report: Report): Promise<Reading> {
  const source = await openSource(input, report).catch((error: unknown) => {
    if (!(error instanceof LimitError)) throw error
    throw new LimitError(
      `${error.message} A lesson holds up to ${LESSON_LIMITS.questions} questions.`,
    )
  })
  if (source.kind === 'json') return readJson(source.value, report)
  if (source.kind === 'xml') throw new ReadError(`${NO_QUESTIONS} ${ADVICE}`)
  return source.kind === 'text' ? readText(source.text, report) : readSheets(source.sheets, report)
}

function chooseTitle(found: string | undefined, fileName = ''): string {
  const stem = fileName.replace(/^.*[\\/]/s, '').replace(/\.\w+$/, '')
  const fits = (title: string): boolean => title !== '' && title.length <= LESSON_LIMITS.title
  return [found ?? '', tidyText(stem.replaceAll('_', ' '))].find(fits) ?? 'Imported lesson'
}

/**
 * Reads a lesson from a file or pasted text, in whichever format it is.
 * Throws a `ReadError` when it is past a limit or holds no usable question.
 */
export async function readLesson(
  input: Input,
  options: ReadLessonOptions = {},
): Promise<LessonResult> {
  const report = createReport(options.decisions)
  const { format, title, candidates } = await readAnyFormat(input, report)
  const questions = collectQuestions(candidates, report)
  const skipped = [...report.skipped].sort((a, b) => a.row - b.row)
  if (questions.length === 0) {
    const reasons = skipped
      .slice(0, REASONS_IN_ERROR)
      .map(({ row, reason }) => `Row ${row}: ${reason}`)
    throw new ReadError([NO_QUESTIONS, ...(reasons.length > 0 ? reasons : [ADVICE])].join('\n'))
  }
  const lesson = { title: chooseTitle(title, options.name), questions }
  return { lesson, format, warnings: report.warnings, skipped, ambiguities: report.ambiguities }
}
