import { InputError } from '@lexicade/engine-core/input-error'
import type { Store } from '@lexicade/engine-core/store'
import { computed, signal, type ReadonlySignal } from '@preact/signals'
import type { Puzzle } from '../content/puzzle.ts'
import { isSameContent, type Draft, type DraftGroup } from './drafts.ts'
import { asFields, asPuzzle, isBlankGroup } from './editing.ts'

export const MOST_DRAFTS = 40

/** The drafts, and the one that this tab is editing. */
export interface Workshop {
  readonly drafts: ReadonlySignal<readonly Draft[]>
  readonly openId: ReadonlySignal<string>
  readonly groups: ReadonlySignal<readonly DraftGroup[]>
  edit(change: (groups: readonly DraftGroup[]) => Puzzle['groups']): void
  /** Starts a draft beside the others, unless one holds this already. Past a limit, throws an `InputError`. */
  begin(groups: Puzzle['groups']): void
  open(id: string): void
  remove(id: string): void
}

const newId = (): string => Math.random().toString(36).slice(2, 10)

export function createWorkshop(save: Store<readonly Draft[]>, lastId?: string): Workshop {
  const openId = signal(lastId ?? save.state.peek()[0]?.id ?? newId())
  const groupsIn = (drafts: readonly Draft[]): DraftGroup[] =>
    drafts.find(({ id }) => id === openId.value)?.groups ?? asFields([])

  function edit(change: Parameters<Workshop['edit']>[0]): void {
    const id = openId.peek()
    save.update((drafts) => {
      const groups = asFields(change(groupsIn(drafts)))
      const others = drafts.filter((draft) => draft.id !== id)
      return groups.every(isBlankGroup) ? others : [{ id, editedAt: Date.now(), groups }, ...others]
    })
  }

  function begin(incoming: Puzzle['groups']): void {
    const groups = asFields(incoming)
    const drafts = save.state.peek()
    const twin = drafts.find((draft) => isSameContent(asPuzzle(draft.groups), asPuzzle(groups)))
    if (!twin && drafts.length >= MOST_DRAFTS) {
      throw new InputError(`The limit is ${MOST_DRAFTS} drafts. Delete one to make room.`)
    }
    openId.value = twin?.id ?? newId()
    if (!twin) edit(() => groups)
  }

  function remove(id: string): void {
    save.update((drafts) => drafts.filter((draft) => draft.id !== id))
    if (openId.peek() === id) openId.value = save.state.peek()[0]?.id ?? newId()
  }

  return {
    drafts: save.state,
    openId,
    groups: computed(() => groupsIn(save.state.value)),
    edit,
    begin,
    remove,
    open: (id) => void (openId.value = id),
  }
}
