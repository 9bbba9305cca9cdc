import { mergeKeepingBoth } from '@lexicade/engine-core/merge'
import * as v from 'valibot'
import { draftSchema } from '../content/level.ts'
import { dropsSchema } from '../sim/drops.ts'

export const draftsSchema = v.array(
  v.object({
    level: draftSchema,
    /** The maker's own win. Any change that could spoil it takes it away. */
    solution: v.optional(dropsSchema),
  }),
)

export type Draft = v.InferOutput<typeof draftsSchema>[number]

export function mergeDrafts(mine: Draft[], theirs: Draft[]): Draft[] {
  return mergeKeepingBoth(mine, theirs, {
    contentOf: ({ level }) => JSON.stringify({ ...level, id: '' }),
    idOf: ({ level }) => level.id,
    withId: (draft, id) => ({ ...draft, level: { ...draft.level, id } }),
    join: (kept, twin) =>
      kept.solution || !twin.solution ? kept : { ...kept, solution: twin.solution },
  })
}
