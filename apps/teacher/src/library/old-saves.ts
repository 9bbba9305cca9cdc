import type { SaveFormat } from '@lexicade/engine-core/save'
import { LessonSchema, type Lesson } from '@lexicade/word-data/lesson'
import * as v from 'valibot'
import { lessonDraftSchema } from '../model/draft.ts'
import { idSchema } from './formats.ts'

/* What the teachers' page kept in `localStorage`, and put in its backups, as a part of WordWalk. */

export const OLD_APP = 'wordwalk'

const oldLessonSchema = v.object({
  id: idSchema,
  editedAt: v.number(),
  draft: lessonDraftSchema,
  /** The versions that pupils were given, newest first. */
  shared: v.array(LessonSchema),
})

export type OldLesson = v.InferOutput<typeof oldLessonSchema>

export const oldLessonsFormat: SaveFormat<OldLesson[]> = {
  name: 'teacher-lessons',
  version: 1,
  schema: v.array(oldLessonSchema),
  initial: () => [],
}

/** Each version of a lesson that codes were entered for. */
export const oldMarkedFormat: SaveFormat<Lesson[]> = {
  name: 'teacher-marked-lessons',
  version: 1,
  schema: v.array(LessonSchema),
  initial: () => [],
}

export const oldCodesFormat: SaveFormat<string> = {
  name: 'teacher-codes',
  version: 1,
  schema: v.string(),
  initial: () => '',
}

export const oldClearedFormat: SaveFormat<string> = {
  ...oldCodesFormat,
  name: 'teacher-cleared-codes',
  version: 1,
}

export interface LastBackup {
  /** Milliseconds since 1970. Missing if there has been none. */
  at?: number
  /** How many results it held. */
  results?: number
}

/** This one is still in use, as a record. */
export const lastBackupFormat: SaveFormat<LastBackup> = {
  name: 'teacher-last-backup',
  version: 1,
  schema: v.strictObject({ at: v.optional(v.number()), results: v.optional(v.number()) }),
  initial: () => ({}),
}

export interface OldWork {
  lessons: OldLesson[]
  versions: Lesson[]
  codes: string
  clearedCodes: string
}

export function readOldWork(read: <T>(format: SaveFormat<T>) => T): OldWork {
  const lessons = read(oldLessonsFormat)
  return {
    lessons,
    versions: [...lessons.flatMap(({ shared }) => shared), ...read(oldMarkedFormat)],
    codes: read(oldCodesFormat),
    clearedCodes: read(oldClearedFormat),
  }
}
