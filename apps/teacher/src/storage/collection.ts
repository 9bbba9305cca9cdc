import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import type { Store } from '@lexicade/engine-core/store'
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals'

/** Records of one kind, in memory. Changing one costs the same however many there are. */
export interface Collection<T> {
  /** Rebuilt when it is next read after any change, so do not watch it while someone types. */
  readonly all: ReadonlySignal<ReadonlyMap<string, T>>
  readonly size: ReadonlySignal<number>
  /** Subscribes to this record alone. */
  get(id: string): T | undefined
  /** `undefined` deletes it. */
  set(id: string, data: T | undefined): void
  /** What a record held before it was deleted during this visit, by any tab. */
  findDeleted(id: string): T | undefined
  /** Sets a record to what storage holds. */
  receive(id: string, data: T | undefined): void
  onReceive(listener: (id: string) => void): Dispose
}

export function createCollection<T>(onSet?: (id: string) => void): Collection<T> {
  const records = new Map<string, Signal<T | undefined>>()
  const deleted = new Map<string, T>()
  const changes = signal(0)
  const size = signal(0)
  const received = createEmitter<string>()

  function recordOf(id: string): Signal<T | undefined> {
    const record = records.get(id) ?? signal<T | undefined>(undefined)
    records.set(id, record)
    return record
  }

  function change(id: string, data: T | undefined): boolean {
    const record = recordOf(id)
    const old = record.peek()
    if (old === data) return false
    if (old !== undefined && data === undefined) deleted.set(id, old)
    else deleted.delete(id)
    batch(() => {
      record.value = data
      size.value = size.peek() + Number(data !== undefined) - Number(old !== undefined)
      changes.value = changes.peek() + 1
    })
    return true
  }

  return {
    size,
    all: computed(() => {
      void changes.value
      const present = new Map<string, T>()
      for (const [id, record] of records) {
        const data = record.peek()
        if (data !== undefined) present.set(id, data)
      }
      return present
    }),
    get: (id) => recordOf(id).value,
    set: (id, data) => void (change(id, data) && onSet?.(id)),
    findDeleted: (id) => deleted.get(id),
    receive: (id, data) => void (change(id, data) && received.emit(id)),
    onReceive: received.on,
  }
}

/** One record as a store, which holds `initial` while there is no such record. */
export function recordStore<T>(collection: Collection<T>, id: string, initial: T): Store<T> {
  const state = computed(() => collection.get(id) ?? initial)
  return {
    state,
    update(change) {
      const next = change(state.peek())
      if (next !== state.peek()) collection.set(id, next)
    },
    onReplace: (listener) => collection.onReceive((changed) => changed === id && listener()),
  }
}
