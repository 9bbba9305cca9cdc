import { ReadError } from '../files/file-limits.ts'
import type { Input } from '../files/open-source.ts'
import type { Ambiguity, Decisions, SkippedRow, TablePreview } from '../files/report.ts'
import { columnLetter } from '../files/table-preview.ts'
import type { Lesson } from '../lessons/lesson.ts'
import { listToLesson } from '../lists/list-to-lesson.ts'
import { isWordList } from '../material.ts'
import { readMaterial, type MaterialResult, type ReadOptions } from './read-material.ts'

export type { Ambiguity, Decisions, SkippedRow }

export type ReadLessonOptions = ReadOptions

export interface LessonResult extends Omit<MaterialResult, 'material'> {
  lesson: Lesson
}

/** A word list has no place for explanations, so a table of terms that has them is read as questions. */
function keepExplanations({ roles }: TablePreview): Decisions | undefined {
  const columns = ['term', 'meaning', 'explanation'].map((role) => roles.indexOf(role))
  if (columns.includes(-1)) return undefined
  const [term, meaning] = columns.map(columnLetter)
  return { [`column-${term}`]: 'right', [`column-${meaning}`]: 'question' }
}

/** `readMaterial`, with a word list turned into multiple choice. */
export async function readLesson(
  input: Input,
  options: ReadLessonOptions = {},
): Promise<LessonResult> {
  const { material, ...notes } = await readMaterial(input, options)
  if (!isWordList(material)) return { lesson: material, ...notes }
  const { warnings, ambiguities, table } = notes
  const asQuestions = table && keepExplanations(table)
  if (asQuestions) {
    return readLesson(input, { ...options, decisions: { ...options.decisions, ...asQuestions } })
  }
  try {
    return { lesson: listToLesson(material, (warning) => warnings.push(warning)), ...notes }
  } catch (error) {
    if (!(error instanceof ReadError)) throw error
    const message = [error.message, ...warnings].join('\n')
    throw Object.assign(new ReadError(message), { ambiguities, table })
  }
}
