import { isoDateSchema } from '@lexicade/engine-core/calendar'
import { countSchema } from '@lexicade/engine-core/versioned'
import { ItemResultSchema, type Result } from '@lexicade/word-data/result'
import * as v from 'valibot'

/** What a pupil handed in. A short code has no `game` or `pupilId`, and is dated when it is entered. */
export interface HandIn extends Omit<Result, 'pupilId'> {
  pupilId?: number
  /** Until its material is on this device, a code's `material`, `title` and `items` are empty. */
  code?: string
  /** The line that held a code, if it was unclear which name in it is the pupil's. */
  line?: string
}

export interface StoredResult extends HandIn {
  /** The id of the pupil in the record. The teacher can change this, and a short code's `isTest`. */
  owner: string
  /** Milliseconds since 1970, which order the attempts of one day. */
  addedAt: number
}

export interface Pupil {
  name: string
  classId?: string
  /** Their place on the class's list. */
  number?: number
  /** The pupils whom the teacher has said that this one is not. */
  apartFrom?: string[]
}

export interface SchoolClass {
  name: string
}

/** Says which list or lesson a version came from, so that its edits make one assignment. */
export interface Origin {
  fingerprint: string
  title: string
  itemId: string
  keptAt: number
  /** It holds only some of the item's words or questions, so it is an assignment of its own. */
  isPart?: boolean
}

export interface Facts {
  classes: ReadonlyMap<string, SchoolClass>
  pupils: ReadonlyMap<string, Pupil>
  results: ReadonlyMap<string, StoredResult>
}

/** Stands for a class's id, for the pupils who have none. */
export const NO_CLASS = 'none'

export const storedResultSchema: v.GenericSchema<StoredResult> = v.object({
  pupil: v.string(),
  pupilId: v.optional(v.number()),
  material: v.string(),
  title: v.string(),
  game: v.string(),
  isTest: v.optional(v.boolean()),
  attempt: countSchema,
  date: isoDateSchema,
  items: v.array(ItemResultSchema),
  code: v.optional(v.string()),
  line: v.optional(v.string()),
  owner: v.string(),
  addedAt: v.number(),
})

export const pupilSchema: v.GenericSchema<Pupil> = v.object({
  name: v.string(),
  classId: v.optional(v.string()),
  number: v.optional(countSchema),
  apartFrom: v.optional(v.array(v.string())),
})

export const classSchema: v.GenericSchema<SchoolClass> = v.object({ name: v.string() })

export const originSchema: v.GenericSchema<Origin> = v.object({
  fingerprint: v.string(),
  title: v.string(),
  itemId: v.string(),
  keptAt: v.number(),
  isPart: v.optional(v.boolean()),
})
