import { createDraftStore, type DraftStore } from '@lexicade/engine-core/drafts'
import type { Store } from '@lexicade/engine-core/store'
import { computed } from '@preact/signals'
import type { Draft } from '../model/draft.ts'
import type { Library } from './library.ts'

/** What an editor may do: it cannot open or create another draft. */
export type OpenDraft<Kind> = Omit<DraftStore<Kind>, 'all' | 'open' | 'create' | 'remove'>

function createOpenDraft(library: Library, id: string, blank: () => Draft): OpenDraft<Draft> {
  const state = computed(() => {
    const item = library.items.get(id)
    return item ? [item.draft] : []
  })
  const store: Store<Draft[]> = {
    state,
    update: (change) => change(state.peek()).forEach((draft) => library.save(id, draft)),
    onReplace: (listener) => library.items.onReceive((changed) => changed === id && listener()),
  }
  const drafts = createDraftStore<Draft, Draft>(store, {
    idOf: () => id,
    read: (draft) => draft,
    write: (_id, draft) => draft,
    blank,
    latest: 'first',
  })
  drafts.open(id)
  return drafts
}

const lastOpened = new WeakMap<Library, OpenDraft<Draft>>()

/**
 * An editor's store, whose Undo lasts until another item is opened. It sees the one item `id`, so a
 * key does no work over the library. `blank` shows until the first change is stored.
 */
export function openDraft<Kind extends Draft>(
  library: Library,
  id: string,
  blank: () => Kind,
): OpenDraft<Kind> {
  const last = lastOpened.get(library)
  const drafts = last?.openId.peek() === id ? last : createOpenDraft(library, id, blank)
  lastOpened.set(library, drafts)
  return drafts as OpenDraft<Kind>
}
