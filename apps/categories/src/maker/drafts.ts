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

export function isSameContent(first: Puzzle, second: Puzzle): boolean {
  return JSON.stringify(first.groups) === JSON.stringify(second.groups)
}

/** Where two devices changed one draft, both versions are kept. */
function mergeDrafts(mine: readonly Draft[], theirs: readonly Draft[]): Draft[] {
  const isTaken = (id: string): boolean => mine.some((draft) => draft.id === id)
  const arriving = theirs
    .filter((draft) => !mine.some((held) => isSameContent(held, draft)))
    .map((draft) => (isTaken(draft.id) ? { ...draft, id: `${draft.id}-${draft.editedAt}` } : draft))
  return [...mine, ...arriving].toSorted((first, second) => second.editedAt - first.editedAt)
}

/** The latest first. */
export const draftsFormat: SaveFormat<readonly Draft[]> = {
  name: 'drafts',
  version: 1,
  schema: v.array(draftSchema),
  initial: () => [],
  merge: mergeDrafts,
}
