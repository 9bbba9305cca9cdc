import { createDraftStore, type DraftStore } from '@lexicade/engine-core/drafts'
import type { Store } from '@lexicade/engine-core/store'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import type { SavedDraft } from '../save.ts'
import { asFields, asPuzzle, isBlank } from './editing.ts'

export const MAX_DRAFTS = 40

export type Drafts = DraftStore<Puzzle>

export function openDrafts(save: Store<SavedDraft[]>): Drafts {
  return createDraftStore<SavedDraft, Puzzle>(save, {
    idOf: ({ id }) => id,
    read: ({ title, author, groups }) => ({ title, author, groups }),
    write: (id, draft) => (isBlank(draft) ? undefined : { id, editedAt: Date.now(), ...draft }),
    blank: () => ({ groups: asFields([]) }),
    latest: 'first',
    limit: MAX_DRAFTS,
  })
}

/** Opens a puzzle as a new draft, unless one holds it already. Past a limit, throws an `InputError`. */
export function importDraft(drafts: Drafts, incoming: Puzzle): void {
  const { title, author } = incoming
  const fields = { title, author, groups: asFields(incoming.groups) }
  const content = JSON.stringify(asPuzzle(fields))
  const twin = drafts.all.peek().find(({ draft }) => JSON.stringify(asPuzzle(draft)) === content)
  if (twin) drafts.open(twin.id)
  else drafts.create(fields)
}
