import { computed, signal, type ReadonlySignal } from '@preact/signals'
import type { Dispose } from './listen.ts'

/** Somewhere that holds JSON state: memory, a save, or one part of a save. */
export interface Store<T> {
  readonly state: ReadonlySignal<T>
  update(change: (current: T) => T): void
  /** The state was changed from outside (another tab, an import): rebuild views from it. */
  onReplace(listener: () => void): Dispose
}

export function memoryStore<T>(initial: T): Store<T> {
  const state = signal(initial)
  return {
    state,
    update: (change) => void (state.value = change(state.peek())),
    onReplace: () => () => {},
  }
}

/** One part of a larger store, as a store of its own. */
export function focusStore<Whole, Part>(
  store: Store<Whole>,
  read: (whole: Whole) => Part,
  write: (whole: Whole, part: Part) => Whole,
): Store<Part> {
  return {
    state: computed(() => read(store.state.value)),
    update: (change) =>
      store.update((whole) => {
        const before = read(whole)
        const after = change(before)
        return after === before ? whole : write(whole, after)
      }),
    onReplace: store.onReplace,
  }
}
