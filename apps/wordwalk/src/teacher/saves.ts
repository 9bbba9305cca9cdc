import { mergeKeepingBoth } from '@lexicade/engine-core/merge'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { LESSON_LIMITS, LessonSchema, type Lesson } from '@lexicade/word-data/lesson'
import * as v from 'valibot'
import { lessonFingerprint } from '../rules/result-code.ts'
import { mergeCodes } from './results/merge-codes.ts'

/** A lesson as it stands in the editor, where any text may still be blank. */
const draftSchema = v.object({
  title: v.string(),
  questions: v.pipe(
    v.array(
      v.object({
        prompt: v.string(),
        choices: v.pipe(v.array(v.string()), v.maxLength(LESSON_LIMITS.maxChoices)),
        correct: v.array(v.pipe(v.number(), v.integer(), v.minValue(0))),
        title: v.optional(v.string()),
        explanation: v.optional(v.string()),
        picture: v.optional(v.string()),
      }),
    ),
    v.minLength(1),
    v.maxLength(LESSON_LIMITS.questions),
  ),
})

const storedLessonSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/)),
  editedAt: v.number(),
  draft: draftSchema,
  /** Versions that pupils were given, so that their codes can still be read after an edit. */
  shared: v.array(LessonSchema),
})

export type StoredLesson = v.InferOutput<typeof storedLessonSchema>

/** Adds each of `others` whose questions are new. Returns `versions` itself if there are none. */
export function withVersions(versions: Lesson[], others: readonly Lesson[]): Lesson[] {
  if (others.every((other) => versions.includes(other))) return versions
  const known = new Set(versions.map(lessonFingerprint))
  const added = others.filter((other) => !known.has(lessonFingerprint(other)))
  return added.length > 0 ? [...versions, ...added] : versions
}

function mergeLessons(mine: StoredLesson[], theirs: StoredLesson[]): StoredLesson[] {
  return mergeKeepingBoth(mine, theirs, {
    contentOf: ({ draft }) => JSON.stringify(v.parse(draftSchema, draft)),
    idOf: ({ id }) => id,
    withId: (lesson, id) => ({ ...lesson, id }),
    // Keeps both devices' shared versions, as pupils may still hand in codes for any of them.
    join: (kept, duplicate) => ({ ...kept, shared: withVersions(kept.shared, duplicate.shared) }),
  })
}

export const teacherLessonsFormat: SaveFormat<StoredLesson[]> = {
  name: 'teacher-lessons',
  version: 1,
  schema: v.array(storedLessonSchema),
  initial: () => [],
  merge: mergeLessons,
}

/** Each version of a lesson that codes have been entered for. */
export const markedLessonsFormat: SaveFormat<Lesson[]> = {
  name: 'teacher-marked-lessons',
  version: 1,
  schema: v.array(LessonSchema),
  initial: () => [],
  merge: withVersions,
}

/** The result codes and names, exactly as the teacher typed them. */
export const codesFormat: SaveFormat<string> = {
  name: 'teacher-codes',
  version: 1,
  schema: v.string(),
  initial: () => '',
  merge: mergeCodes,
}

/** What "Clear the codes" took out of the box, until it is brought back or deleted. */
export const clearedCodesFormat: SaveFormat<string> = {
  ...codesFormat,
  name: 'teacher-cleared-codes',
  version: 1,
}

export interface LastBackup {
  /** Milliseconds since 1970. Missing if there has been none. */
  at?: number
  /** How many results it held. */
  results?: number
}

export const lastBackupFormat: SaveFormat<LastBackup> = {
  name: 'teacher-last-backup',
  version: 1,
  schema: v.strictObject({ at: v.optional(v.number()), results: v.optional(v.number()) }),
  initial: () => ({}),
}
