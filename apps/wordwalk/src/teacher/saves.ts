import { mergeKeepingBoth } from '@lexicade/engine-core/merge'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { LESSON_LIMITS, LessonSchema } from '@lexicade/word-data/lesson'
import * as v from 'valibot'
import { lessonFingerprint } from '../rules/result-code.ts'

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

/** Either device may have given pupils a version whose codes are still to come in. */
function joinShared(mine: StoredLesson, theirs: StoredLesson): StoredLesson {
  const known = new Set(mine.shared.map(lessonFingerprint))
  const others = theirs.shared.filter((version) => !known.has(lessonFingerprint(version)))
  return { ...mine, shared: [...mine.shared, ...others] }
}

function mergeLessons(mine: StoredLesson[], theirs: StoredLesson[]): StoredLesson[] {
  return mergeKeepingBoth(mine, theirs, {
    contentOf: ({ draft }) => JSON.stringify(v.parse(draftSchema, draft)),
    idOf: ({ id }) => id,
    withId: (lesson, id) => ({ ...lesson, id }),
    join: joinShared,
  })
}

export const teacherLessonsFormat: SaveFormat<StoredLesson[]> = {
  name: 'teacher-lessons',
  version: 1,
  schema: v.array(storedLessonSchema),
  initial: () => [],
  merge: mergeLessons,
}

export const MAX_CODES_LENGTH = 40_000

/** The result codes and names, exactly as the teacher typed them. */
export const codesFormat: SaveFormat<string> = {
  name: 'teacher-codes',
  version: 1,
  schema: v.string(),
  initial: () => '',
  merge(mine, theirs) {
    const known = new Set(mine.split('\n'))
    return [mine, ...theirs.split('\n').filter((line) => !known.has(line))].join('\n').trim()
  },
}
