import type { Input } from '../files/open-source.ts'
import type { Ambiguity, Decisions, SkippedRow } from '../files/report.ts'
import { readLesson, type LessonResult } from '../lessons/read-lesson.ts'
import type { Material } from '../material.ts'

export type { Ambiguity, Decisions, SkippedRow }

export interface ReadOptions {
  /** The file's name, which titles material that has no title of its own. */
  name?: string
  /** Answers to the ambiguities of an earlier reading, and changes to its table. */
  decisions?: Decisions
}

export interface MaterialResult {
  material: Material
  format: LessonResult['format']
  warnings: string[]
  skipped: SkippedRow[]
  ambiguities: Ambiguity[]
}

/** Reads a word list from a source of terms, or a lesson from one of questions. */
export async function readMaterial(
  input: Input,
  options: ReadOptions = {},
): Promise<MaterialResult> {
  const { lesson, ...notes } = await readLesson(input, options)
  if (notes.format !== 'terms' && notes.format !== 'anki') return { material: lesson, ...notes }
  const entries = lesson.questions.map(({ prompt, choices, correct: [right = 0] }) => ({
    term: choices[right] ?? '',
    meaning: prompt,
  }))
  return { material: { title: lesson.title, lang: 'en', entries }, ...notes }
}
