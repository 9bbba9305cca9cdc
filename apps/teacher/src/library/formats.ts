import type { Lesson } from '@lexicade/word-data/lesson'
import * as v from 'valibot'
import { mergeCodes } from '../codes/merge-codes.ts'
import {
  contentOf,
  draftSchema,
  lessonDraftSchema,
  withTitleNote,
  type Draft,
} from '../model/draft.ts'
import * as facts from '../record/facts.ts'
import type { RecordFormat } from '../storage/revisions.ts'

export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/))

/** A word list or a lesson of the teacher's. */
export interface Item {
  /** Milliseconds since 1970. */
  editedAt: number
  draft: Draft
}

export const itemFormat: RecordFormat<Item> = {
  name: 'item',
  version: 1,
  schema: v.object({ editedAt: v.number(), draft: draftSchema }),
  resolve: (later, earlier) => ({
    kept: later,
    copy:
      contentOf(later.draft) === contentOf(earlier.draft)
        ? undefined
        : { ...earlier, draft: withTitleNote(earlier.draft, 'other version') },
  }),
}

/** A teacher's own picture as a data URL, under its hash. */
export const pictureFormat: RecordFormat<string> = {
  name: 'picture',
  version: 1,
  schema: v.pipe(v.string(), v.startsWith('data:image/')),
}

/** What result codes are read against, under its fingerprint: one for each version that pupils got. */
export const versionFormat: RecordFormat<Lesson> = {
  name: 'marked-version',
  version: 1,
  // Not `LessonSchema`: a list's term and meaning together may be longer than a lesson's question.
  schema: v.pipe(
    lessonDraftSchema,
    v.check(({ questions }) => questions.every(({ choices }) => choices.length > 0)),
  ),
}

export const originFormat: RecordFormat<facts.Origin> = {
  name: 'origin',
  version: 1,
  schema: facts.originSchema,
}

/** Under the hash of what was handed in, so that a repeat is known. */
export const resultFormat: RecordFormat<facts.StoredResult> = {
  name: 'result',
  version: 1,
  schema: facts.storedResultSchema,
}

export const pupilFormat: RecordFormat<facts.Pupil> = {
  name: 'pupil',
  version: 1,
  schema: facts.pupilSchema,
}

export const classFormat: RecordFormat<facts.SchoolClass> = {
  name: 'class',
  version: 1,
  schema: facts.classSchema,
}

/** Codes and names as they were typed into the older page's box, until they become results. */
export const codesFormat: RecordFormat<string> = {
  name: 'codes',
  version: 1,
  schema: v.string(),
  resolve: (later, earlier) => ({ kept: mergeCodes(later, earlier) }),
}

/** What has been copied from the saves in `localStorage`, so that nothing is copied twice. */
export interface Migrated {
  /** Under each lesson's id there: the item that it became, and the hash of what was copied. */
  lessons: Record<string, { id: string; hash: string }>
  /** How often each line of codes has been copied, by its hash. */
  lines: Record<string, number>
}

export const migratedFormat: RecordFormat<Migrated> = {
  name: 'migrated',
  version: 1,
  schema: v.object({
    lessons: v.record(v.string(), v.object({ id: idSchema, hash: v.string() })),
    lines: v.record(v.string(), v.number()),
  }),
  resolve: (later, earlier) => ({
    kept: {
      lessons: { ...earlier.lessons, ...later.lessons },
      lines: { ...earlier.lines, ...later.lines },
    },
  }),
}
