import { mergeKeepingBoth } from '@lexicade/engine-core/merge'
import type { SaveFormat } from '@lexicade/engine-core/save'
import * as v from 'valibot'
import type { Puzzle } from '../content/puzzle.ts'

const draftSchema = v.object({
  id: v.string(),
  /** Milliseconds since 1970, which order the list. */
  editedAt: v.number(),
  groups: v.array(v.object({ title: v.string(), words: v.array(v.string()) })),
})

/** A puzzle as it stands in the maker, gaps and faults included. */
export type Draft = v.InferOutput<typeof draftSchema>
export type DraftGroup = Draft['groups'][number]

const contentOf = ({ groups }: Puzzle): string => JSON.stringify(groups)

export function isSameContent(first: Puzzle, second: Puzzle): boolean {
  return contentOf(first) === contentOf(second)
}

function mergeDrafts(mine: readonly Draft[], theirs: readonly Draft[]): Draft[] {
  return mergeKeepingBoth(mine, theirs, {
    contentOf,
    idOf: ({ id }) => id,
    withId: (draft, id) => ({ ...draft, id }),
  }).sort((first, second) => second.editedAt - first.editedAt)
}

/** The latest first. */
export const draftsFormat: SaveFormat<readonly Draft[]> = {
  name: 'drafts',
  version: 1,
  schema: v.array(draftSchema),
  initial: () => [],
  merge: mergeDrafts,
}
