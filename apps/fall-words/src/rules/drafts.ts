import * as v from 'valibot'
import { draftSchema } from '../content/level.ts'
import { timedDropsSchema } from './attempt.ts'

export const draftsSchema = v.array(
  v.object({
    level: draftSchema,
    /** The maker's own win. Any change that could spoil it takes it away. */
    solution: v.optional(timedDropsSchema),
  }),
)

export type Draft = v.InferOutput<typeof draftsSchema>[number]

const contentOf = ({ level }: Draft): string => JSON.stringify({ ...level, id: '' })

/** Keeps both versions of a draft that was changed on two devices. */
export function mergeDrafts(mine: Draft[], theirs: Draft[]): Draft[] {
  const merged = [...mine]
  for (const draft of theirs) {
    if (merged.some((other) => contentOf(other) === contentOf(draft))) continue
    let { id } = draft.level
    for (let copy = 1; merged.some(({ level }) => level.id === id); copy++) id = `copy-${copy}`
    merged.push({ ...draft, level: { ...draft.level, id } })
  }
  return merged
}
