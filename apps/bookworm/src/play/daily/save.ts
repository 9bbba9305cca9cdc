import { isoDateSchema, type IsoDate } from '@lexicade/engine-core/calendar'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import type { Targets } from '../../rules/daily/medals.ts'

export type TargetsByDate = Readonly<Record<IsoDate, Targets>>

/** Every device works out the same targets. They are kept because that takes seconds. */
export const targetsFormat: SaveFormat<TargetsByDate> = {
  name: 'daily-targets',
  version: 1,
  schema: v.record(isoDateSchema, v.tuple([countSchema, countSchema, countSchema])),
  initial: () => ({}),
  merge: (mine, theirs) => ({ ...theirs, ...mine }),
}
