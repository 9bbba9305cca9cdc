import type { Save, SaveFormat } from '@lexicade/engine-core/save'
import * as v from 'valibot'
import { attemptSchema } from './rules/attempt.ts'
import { draftsSchema, mergeDrafts, type Draft } from './rules/drafts.ts'
import { mergeProgress, noProgress, progressSchema, type Progress } from './rules/progress.ts'

const deskSchema = v.object({
  /** The level to open next time. */
  levelId: v.string(),
  /** The latest comes last. One for each level, so that tabs on different levels never clash. */
  attempts: v.array(v.object({ key: v.string(), attempt: attemptSchema })),
})

const optionsSchema = v.object({
  dropsAsTyped: v.boolean(),
  showsStory: v.boolean(),
  isUpperCase: v.boolean(),
})

/** Work in hand, which stays on its device. */
export type Desk = v.InferOutput<typeof deskSchema>
type Options = v.InferOutput<typeof optionsSchema>

export const progressFormat: SaveFormat<Progress> = {
  name: 'progress',
  version: 1,
  schema: progressSchema,
  initial: noProgress,
  merge: mergeProgress,
}

export const deskFormat: SaveFormat<Desk> = {
  name: 'desk',
  version: 1,
  schema: deskSchema,
  initial: () => ({ levelId: '', attempts: [] }),
}

export const draftsFormat: SaveFormat<Draft[]> = {
  name: 'drafts',
  version: 1,
  schema: draftsSchema,
  initial: () => [],
  merge: mergeDrafts,
}

export const optionsFormat: SaveFormat<Options> = {
  name: 'options',
  version: 1,
  schema: optionsSchema,
  initial: () => ({ dropsAsTyped: false, showsStory: true, isUpperCase: true }),
}

export interface Saves {
  progress: Save<Progress>
  desk: Save<Desk>
  drafts: Save<Draft[]>
  options: Save<Options>
}

export function openSaves(open: <T>(format: SaveFormat<T>) => Save<T>): Saves {
  return {
    progress: open(progressFormat),
    desk: open(deskFormat),
    drafts: open(draftsFormat),
    options: open(optionsFormat),
  }
}
