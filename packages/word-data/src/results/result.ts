import { isoDateSchema, type IsoDate } from '@lexicade/engine-core/calendar'
import type { LinkFormat } from '@lexicade/engine-core/link'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { LESSON_LIMITS } from '../lessons/lesson.ts'
import type { ItemResult } from './item-result.ts'

/** One pupil's attempt at one list or lesson, in any game. */
export interface Result {
  /** The name or list number that the pupil gave. */
  pupil: string
  /** Tells namesakes apart. It stays the same for one pupil in one game on one device. */
  pupilId: number
  /** The `lessonFingerprint` of the material's `lessonToMark`, which says what each item is. */
  material: string
  title: string
  /** The id of the game's site. */
  game: string
  isTest?: boolean
  /** From 1. */
  attempt: number
  date: IsoDate
  /** Those that the game could not use are left out. */
  items: ItemResult[]
}

const text = (limit: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(limit))

export const ItemResultSchema: v.GenericSchema<ItemResult> = v.object({
  item: countSchema,
  isRight: v.boolean(),
  hints: countSchema,
  given: v.optional(text(LESSON_LIMITS.prompt)),
  choice: v.optional(countSchema),
})

const ResultSchema: v.GenericSchema<Result> = v.object({
  pupil: text(120),
  pupilId: v.number(),
  material: text(40),
  title: text(LESSON_LIMITS.title),
  game: text(40),
  isTest: v.optional(v.boolean()),
  attempt: v.pipe(countSchema, v.minValue(1)),
  date: isoDateSchema,
  items: v.pipe(v.array(ItemResultSchema), v.minLength(1), v.maxLength(LESSON_LIMITS.questions)),
})

/** It opens on the teachers' site. */
export const resultLink: LinkFormat<Result> = {
  kind: 'result',
  version: 1,
  schema: ResultSchema,
  maxBytes: 1_000_000,
}
