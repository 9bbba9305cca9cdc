import { InputError } from '@lexicade/engine-core/input-error'
import { assertFileSize } from '@lexicade/word-data/file-limits'
import { isMaterialLink, readMaterialLink } from '@lexicade/word-data/material-link'
import { isShippedPicture } from '@lexicade/word-data/picture-search'
import type { Decisions, LessonResult } from '@lexicade/word-data/read-lesson'
import { findReadyLesson } from '@lexicade/word-data/ready-lessons'
import type { ImportSource } from './catch-imports.ts'

export type Outcome = { result: LessonResult } | { problem: string }

async function readLink(url: string): Promise<LessonResult> {
  const linked = await readMaterialLink(url)
  const lesson = linked?.kind === 'ready' ? findReadyLesson(linked.id)?.material : linked?.material
  if (!lesson || !('questions' in lesson))
    throw new InputError('This link names no lesson that is known here.')
  return { lesson, format: 'json', warnings: [], skipped: [], ambiguities: [] }
}

async function read(source: ImportSource, decisions: Decisions): Promise<LessonResult> {
  const isText = typeof source === 'string'
  if (isText && /^\s*http/.test(source) && isMaterialLink(source)) return readLink(source)
  const { readLesson } = await import('@lexicade/word-data/read-lesson')
  if (isText) return readLesson(source, { decisions })
  assertFileSize(source.size)
  return readLesson(await source.arrayBuffer(), { decisions, name: source.name })
}

function pictureWarnings({ lesson }: LessonResult): string[] {
  return lesson.questions.flatMap(({ picture }, index) =>
    picture && !isShippedPicture(picture)
      ? `Question ${index + 1}: there is no picture named “${picture}”.`
      : [],
  )
}

/** Reads a file, pasted questions or a lesson's link. It never rejects. */
export async function readSource(source: ImportSource, decisions: Decisions): Promise<Outcome> {
  try {
    const result = await read(source, decisions)
    return { result: { ...result, warnings: [...result.warnings, ...pictureWarnings(result)] } }
  } catch (error) {
    const advice = 'This could not be read. Check your connection, reload the page and try again.'
    return { problem: error instanceof InputError ? error.message : advice }
  }
}
