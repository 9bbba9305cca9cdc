import type { SaveTrouble } from '@lexicade/engine-core/save'
import { batch, signal, untracked, type ReadonlySignal } from '@preact/signals'
import type { Collection } from './collection.ts'
import type { Database, RecordKey, RowKey } from './database.ts'
import { newRow, type RecordFormat } from './revisions.ts'

/** What this tab knows about the storing of one record. */
export interface Slot {
  format: RecordFormat<unknown>
  collection: Collection<unknown>
  id: string
  /** The revisions that the next write replaces: the one last read, and those written since. */
  revisions: string[]
  /** Counts this tab's changes. */
  edits: number
  status: 'stored' | 'changed' | 'writing' | 'refused'
}

export interface Writer {
  readonly trouble: ReadonlySignal<SaveTrouble | undefined>
  readonly hasUnsavedChanges: ReadonlySignal<boolean>
  /** Stores the record before the browser handles another event, along with any others. */
  schedule(slot: Slot): void
  /** Tries again whatever was refused. Resolves once every write has succeeded or failed. */
  flush(): Promise<void>
  report(error: unknown): void
}

export function createWriter(database: Database, onStored: (keys: RecordKey[]) => void): Writer {
  const unstored = new Set<Slot>()
  const trouble = signal<SaveTrouble | undefined>(undefined)
  const hasUnsavedChanges = signal(false)
  let writes: Promise<unknown> = Promise.resolve()
  let isScheduled = false
  const dataOf = ({ collection, id }: Slot): unknown => untracked(() => collection.get(id))

  function report(error: unknown): void {
    const isNewer = error instanceof DOMException && error.name === 'VersionError'
    trouble.value = isNewer ? 'newer' : 'unavailable'
  }

  async function write(slots: Slot[]): Promise<void> {
    if (slots.length === 0) return
    const sent = slots.map((slot) => {
      const { format, id, revisions, edits } = slot
      const data = dataOf(slot)
      const rows = data === undefined ? [] : [newRow(format, id, data)]
      slot.revisions = [...revisions, ...rows.map(({ revision }) => revision)]
      slot.status = 'writing'
      return { slot, edits, rows, replaced: revisions }
    })
    const remove = sent.flatMap(({ slot, replaced }) =>
      replaced.map((revision): RowKey => [slot.format.name, slot.id, revision]),
    )
    try {
      await database.write({ remove, add: sent.flatMap(({ rows }) => rows) })
    } catch (error) {
      for (const { slot, edits } of sent) if (slot.edits === edits) slot.status = 'refused'
      hasUnsavedChanges.value = true
      return report(error)
    }
    for (const { slot, edits, replaced } of sent) {
      slot.revisions = slot.revisions.filter((revision) => !replaced.includes(revision))
      if (slot.edits !== edits) continue
      slot.status = 'stored'
      unstored.delete(slot)
    }
    onStored(slots.map(({ format, id }) => [format.name, id]))
    if (unstored.size > 0) return
    batch(() => {
      trouble.value = undefined
      hasUnsavedChanges.value = false
    })
  }

  async function flush(): Promise<void> {
    isScheduled = false
    const waiting = [...unstored].filter(({ status }) => status !== 'writing')
    // Deletions go first and apart, so that they make room when storage is full.
    writes = Promise.all([
      writes,
      write(waiting.filter((slot) => dataOf(slot) === undefined)),
      write(waiting.filter((slot) => dataOf(slot) !== undefined)),
    ]).then(() => {})
    await writes
  }

  return {
    trouble,
    hasUnsavedChanges,
    flush,
    report,
    schedule(slot) {
      slot.edits++
      slot.status = 'changed'
      unstored.add(slot)
      if (!isScheduled) queueMicrotask(() => void (isScheduled && flush()))
      isScheduled = true
    },
  }
}
