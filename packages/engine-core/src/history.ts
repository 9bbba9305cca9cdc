import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals'

const MAX_STEPS = 200

/** Undo and redo for an editor, which keeps the present state itself. */
export interface History<T> {
  readonly canUndo: ReadonlySignal<boolean>
  readonly canRedo: ReadonlySignal<boolean>
  /**
   * Call it with the state that a change is about to replace. A run of changes to one `field`, such
   * as typing, is one step. Gives the state from before that step.
   */
  record(before: T, field?: string): T
  /** Makes the next change a step of its own, whatever its field. */
  endRun(): void
  /** Gives the state to go back to, if there is one. */
  undo(present: T): T | undefined
  redo(present: T): T | undefined
  clear(): void
}

export function createHistory<T>(): History<T> {
  const past = signal<readonly T[]>([])
  const future = signal<readonly T[]>([])
  let run: { field: string; start: T } | undefined
  const endRun = (): void => void (run = undefined)

  function travel(from: Signal<readonly T[]>, to: Signal<readonly T[]>, present: T): T | undefined {
    endRun()
    const target = from.peek().at(-1)
    if (target === undefined) return undefined
    from.value = from.peek().slice(0, -1)
    to.value = [...to.peek(), present]
    return target
  }

  return {
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    endRun,
    record(before, field) {
      if (run && run.field === field) return run.start
      run = field === undefined ? undefined : { field, start: before }
      past.value = [...past.peek(), before].slice(-MAX_STEPS)
      future.value = []
      return before
    },
    undo: (present) => travel(past, future, present),
    redo: (present) => travel(future, past, present),
    clear() {
      endRun()
      past.value = future.value = []
    },
  }
}
