import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import { batch } from '@preact/signals'
import { createCollection, type Collection } from './collection.ts'
import { createDatabase, type RecordKey, type Row } from './database.ts'
import { openRows, resolveConflict, type RecordFormat } from './revisions.ts'
import { createWriter, type Slot, type Writer } from './writer.ts'

/** Something that the teacher should be told. `copied` follows a conflict between two tabs. */
export type RecordNotice = 'copied' | 'damaged' | 'newer'

/** What one tab tells the others after a write. */
interface News {
  keys: RecordKey[]
  hasCopied?: boolean
}

export type Channel = Pick<BroadcastChannel, 'postMessage' | 'addEventListener'>

/** Collections that are kept in IndexedDB, and in step with other tabs. */
export interface Records extends Pick<Writer, 'trouble' | 'hasUnsavedChanges' | 'flush'> {
  /** Open every collection before `load`. */
  open<T>(format: RecordFormat<T>): Collection<T>
  /** Never rejects: without storage the collections start empty, and `trouble` says why. */
  load(): Promise<void>
  /** False if storage holds something that this version could not read. */
  isComplete(): boolean
  onNotice(listener: (notice: RecordNotice) => void): Dispose
}

export function createRecords(channel: Channel): Records {
  const slotFinders = new Map<string, (id: string) => Slot>()
  const slots: Slot[] = []
  const notices = createEmitter<RecordNotice>()
  const tell = (news: News): void => channel.postMessage(news)
  const database = createDatabase(() => slots.forEach(writer.schedule))
  const writer = createWriter(database, (keys) => tell({ keys }))
  let isComplete = true

  function onUnreadable(notice: RecordNotice): void {
    isComplete = false
    notices.emit(notice)
  }

  /** Shows a record's latest row. Returns whether there is a conflict. */
  function receive(slot: Slot, rows: readonly Row[]): boolean {
    const revisions = openRows(slot.format, rows, onUnreadable)
    const latest = revisions.at(-1)
    if (!latest || !slot.revisions.includes(latest.row.revision)) {
      slot.revisions = latest ? [latest.row.revision] : []
      slot.collection.receive(slot.id, latest?.data)
    }
    return revisions.length > 1
  }

  async function resolve({ format, id }: Slot): Promise<void> {
    let keys: RecordKey[] = []
    await database.revise([format.name, id], (rows) => {
      const change = resolveConflict(format, rows)
      keys = change.add.map((row) => [row.name, row.id])
      return change
    })
    if (keys.length === 0) return
    const news = { keys, hasCopied: keys.length > 1 }
    tell(news)
    await hear(news)
  }

  async function takeUp(found: Map<Slot, Row[]>): Promise<void> {
    const conflicts = batch(() => [...found].filter(([slot, rows]) => receive(slot, rows)))
    await Promise.all(conflicts.map(([slot]) => resolve(slot)))
  }

  async function hear({ keys, hasCopied }: News): Promise<void> {
    const named = keys.flatMap(([name, id]) => slotFinders.get(name)?.(id) ?? [])
    const read = await Promise.all(
      named.map(async (slot) => {
        const { edits } = slot
        return { slot, edits, rows: await database.read([slot.format.name, slot.id]) }
      }),
    )
    // A record that this tab has changed meanwhile stays as it is, and becomes a conflict.
    const idle = read.filter(({ slot, edits }) => slot.status === 'stored' && slot.edits === edits)
    await takeUp(new Map(idle.map(({ slot, rows }) => [slot, rows])))
    if (hasCopied) notices.emit('copied')
  }

  async function load(): Promise<void> {
    const found = new Map<Slot, Row[]>()
    isComplete = false
    const rows = await database.read()
    isComplete = true
    for (const row of rows) {
      const slot = slotFinders.get(row.name)?.(row.id)
      if (slot) found.set(slot, [...(found.get(slot) ?? []), row])
      else onUnreadable('newer')
    }
    await takeUp(found)
  }

  function open<T>(format: RecordFormat<T>): Collection<T> {
    const byId = new Map<string, Slot>()
    const collection = createCollection<T>((id) => writer.schedule(slotOf(id)))
    function slotOf(id: string): Slot {
      const known = byId.get(id)
      if (known) return known
      const slot: Slot = { format, collection, id, revisions: [], edits: 0, status: 'stored' }
      byId.set(id, slot)
      slots.push(slot)
      return slot
    }
    slotFinders.set(format.name, slotOf)
    return collection
  }

  channel.addEventListener('message', ({ data }) => void hear(data).catch(writer.report))
  return {
    open,
    trouble: writer.trouble,
    hasUnsavedChanges: writer.hasUnsavedChanges,
    flush: writer.flush,
    load: () => load().catch(writer.report),
    isComplete: () => isComplete,
    onNotice: notices.on,
  }
}
