import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals'
import { createHistory } from './history.ts'
import { InputError } from './input-error.ts'
import type { Store } from './store.ts'

/** How an editor's save holds each draft, as an `Item`. */
export interface DraftsFormat<Item, Draft> {
  idOf(item: Item): string
  read(item: Item): Draft
  /** `old` is the item that this replaces. Give `undefined` to leave a draft out of the save. */
  write(id: string, draft: Draft, old: Item | undefined): Item | undefined
  /** What an id shows until its first change. */
  blank(id: string): Draft
  /** Which end of the save has the draft that was changed last. */
  latest: 'first' | 'last'
  limit?: number
}

/** An editor's drafts, and the one that this tab has open. Every change is saved at once. */
export interface DraftStore<Draft> {
  /** The latest first. */
  readonly all: ReadonlySignal<readonly { id: string; draft: Draft }[]>
  readonly openId: ReadonlySignal<string>
  readonly draft: ReadonlySignal<Draft>
  /** The index of the part being edited. Undo brings it back with the draft. */
  readonly selection: Signal<number | undefined>
  readonly canUndo: ReadonlySignal<boolean>
  readonly canRedo: ReadonlySignal<boolean>
  /** By default the latest draft, or a blank one if there is none. */
  open(id?: string): void
  /** Opens a new draft, blank by default, and gives its id. Past the limit it throws an `InputError`. */
  create(draft?: Draft): string
  remove(id: string): void
  /** One step for Undo. A run of changes to one `field`, such as typing, is one step too. */
  edit(draft: Draft, field?: string): void
  /** The first half of `edit`. It gives the draft that Undo would bring back. */
  checkpoint(field?: string): Draft
  /** The second half of `edit`. Alone, it makes a change that is no step of its own. */
  put(draft: Draft): void
  /** Makes the next change a step of its own, whatever its field. */
  endRun(): void
  undo(): void
  redo(): void
}

const newId = (): string => `draft-${Math.random().toString(36).slice(2, 12)}`

export function createDraftStore<Item, Draft>(
  save: Store<Item[]>,
  format: DraftsFormat<Item, Draft>,
): DraftStore<Draft> {
  type Step = { draft: Draft; selection: number | undefined }
  const { idOf, limit = Infinity } = format
  const latestFirst = (items: Item[]): Item[] =>
    format.latest === 'first' ? items : [...items].reverse()
  const all = computed(() =>
    latestFirst(save.state.value).map((item) => ({ id: idOf(item), draft: format.read(item) })),
  )
  const latestId = (): string => all.peek()[0]?.id ?? newId()
  const openId = signal(latestId())
  const blank = computed(() => format.blank(openId.value))
  const draft = computed(
    () => all.value.find(({ id }) => id === openId.value)?.draft ?? blank.value,
  )
  const selection = signal<number | undefined>(undefined)
  const history = createHistory<Step>()
  const present = (): Step => ({ draft: draft.peek(), selection: selection.peek() })
  const checkpoint = (field?: string): Draft => history.record(present(), field).draft
  // Undo must not wipe out what another tab or an import has changed.
  save.onReplace(history.clear)

  function put(next: Draft): void {
    const id = openId.peek()
    save.update((items) => {
      const old = items.find((item) => idOf(item) === id)
      const others = items.filter((item) => item !== old)
      const item = format.write(id, next, old)
      if (item === undefined) return others
      return format.latest === 'first' ? [item, ...others] : [...others, item]
    })
  }

  function open(id = latestId()): void {
    if (id === openId.peek()) return
    batch(() => {
      openId.value = id
      selection.value = undefined
      history.clear()
    })
  }

  function restore(step: Step | undefined): void {
    if (!step) return
    batch(() => {
      put(step.draft)
      selection.value = step.selection
    })
  }

  return {
    all,
    openId,
    draft,
    selection,
    open,
    put,
    checkpoint,
    canUndo: history.canUndo,
    canRedo: history.canRedo,
    endRun: history.endRun,
    undo: () => restore(history.undo(present())),
    redo: () => restore(history.redo(present())),
    edit(next, field) {
      if (next === draft.peek()) return
      checkpoint(field)
      put(next)
    },
    create(first) {
      if (all.peek().length >= limit) {
        throw new InputError(`The limit is ${limit} drafts. Delete one to make room.`)
      }
      open(newId())
      if (first !== undefined) put(first)
      return openId.peek()
    },
    remove(id) {
      save.update((items) => items.filter((item) => idOf(item) !== id))
      if (id === openId.peek()) open()
    },
  }
}
