import { createDraftStore, type DraftStore } from '@lexicade/engine-core/drafts'
import type { Store } from '@lexicade/engine-core/store'
import type { PuzzleGroup } from '@lexicade/word-data/puzzle'
import type { SavedDraft } from '../save.ts'
import { asFields, asPuzzle, isBlankGroup } from './editing.ts'

export const MAX_DRAFTS = 40

export type Drafts = DraftStore<PuzzleGroup[]>

export function openDrafts(save: Store<SavedDraft[]>): Drafts {
  return createDraftStore<SavedDraft, PuzzleGroup[]>(save, {
    idOf: ({ id }) => id,
    read: ({ groups }) => groups,
    write: (id, groups) =>
      groups.every(isBlankGroup) ? undefined : { id, editedAt: Date.now(), groups },
    blank: () => asFields([]),
    latest: 'first',
    limit: MAX_DRAFTS,
  })
}

/** Opens a puzzle as a new draft, unless one holds it already. Past a limit, throws an `InputError`. */
export function importDraft(drafts: Drafts, incoming: PuzzleGroup[]): void {
  const groups = asFields(incoming)
  const content = JSON.stringify(asPuzzle(groups))
  const twin = drafts.all.peek().find(({ draft }) => JSON.stringify(asPuzzle(draft)) === content)
  if (twin) drafts.open(twin.id)
  else drafts.create(groups)
}
