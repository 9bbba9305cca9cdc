import { signal, type ReadonlySignal } from '@preact/signals'
import { createEmitter } from './listen.ts'
import { backupKeyOf, saveKey } from './save-key.ts'
import type { Store } from './store.ts'
import { openEnvelope, parseJson, type Opened, type VersionedFormat } from './versioned.ts'

export { dropBackups } from './backups.ts'

export interface SaveFormat<T> extends VersionedFormat<T> {
  /** The last part of the key `lexicade:<app>:<name>`. */
  name: string
  initial(): T
  /** Joins two devices' progress and loses neither. Without it, a save stays on its device. */
  merge?(mine: T, theirs: T): T
}

/** Something that the player should be told. */
export type SaveNotice = 'restored' | 'reset' | SaveTrouble

/** Why changes are not being stored. */
export type SaveTrouble = 'newer' | 'unavailable'

export interface SaveHome {
  app: string
  /** Either method may throw, as when storage is denied or full. */
  storage: Pick<Storage, 'getItem' | 'setItem'>
  /** Frees what storage can spare, after it has refused a save. See `dropBackups`. */
  makeRoom?(): void
  onNotice?(notice: SaveNotice): void
}

export interface Save<T> extends Store<T> {
  readonly format: SaveFormat<T>
  /** Takes up whatever another tab has written. Every update does so first. */
  refresh(): void
  /** Joins progress from elsewhere into this save. */
  mergeIn(theirs: T): void
}

/** A save that can say whether its state is really stored. */
export interface OpenSave<T> extends Save<T> {
  readonly trouble: ReadonlySignal<SaveTrouble | undefined>
  /** The state holds changes that a reload would lose. */
  readonly hasUnsavedChanges: ReadonlySignal<boolean>
  /** Tries again to store any such changes. */
  flush(): void
}

export function openSave<T>(format: SaveFormat<T>, home: SaveHome): OpenSave<T> {
  const key = saveKey(home.app, format.name)
  const backupKey = backupKeyOf(key)
  const { makeRoom = () => home.storage.setItem(backupKey, '') } = home
  const replaced = createEmitter()
  const trouble = signal<SaveTrouble | undefined>(undefined)
  const hasUnsavedChanges = signal(false)
  let seenText: string | null = null
  let belongsToNewerVersion = false

  function report(kind: SaveTrouble): void {
    trouble.value = kind
    home.onNotice?.(kind)
  }

  function read(from: string): string | null {
    try {
      return home.storage.getItem(from)
    } catch {
      report('unavailable')
      return null
    }
  }

  /** A backup is only a spare, so it gives way to anything else. */
  function store(to: string, text: string): boolean {
    const put = (): void => home.storage.setItem(to, text)
    return succeeds(put) || (succeeds(makeRoom) && succeeds(put))
  }

  const wrap = (data: unknown): string => JSON.stringify({ version: format.version, data })
  const open = (text: string | null): Opened<T> => openEnvelope(format, parseJson(text ?? ''))

  function write(data: T): void {
    const text = wrap(data)
    const isStored = !belongsToNewerVersion && store(key, text)
    hasUnsavedChanges.value = !isStored
    if (!isStored) return report(belongsToNewerVersion ? 'newer' : 'unavailable')
    seenText = text
    trouble.value = undefined
    succeeds(() => home.storage.setItem(backupKey, text))
  }

  function recover(damagedText: string, inMemory: T | undefined): T {
    const backup = open(read(backupKey))
    belongsToNewerVersion = backup.status === 'newer'
    const lastGood = backup.status === 'ok' ? backup.data : inMemory
    const data = lastGood ?? format.initial()
    // In this order, so that full storage never has to hold the damaged text twice.
    write(data)
    if (belongsToNewerVersion) return data
    store(`${key}:damaged`, wrap(damagedText))
    home.onNotice?.(lastGood === undefined ? 'reset' : 'restored')
    return data
  }

  /** What storage holds, if that is readable and has changed since this tab last looked. */
  function readChange(inMemory?: T): T | undefined {
    const text = read(key)
    if (text === null || text === seenText) return undefined
    seenText = text
    const opened = open(text)
    if (opened.status === 'damaged') return recover(text, inMemory)
    belongsToNewerVersion = opened.status === 'newer'
    if (opened.status === 'ok') return opened.data
    report('newer')
    return undefined
  }

  const state = signal(readChange() ?? format.initial())
  const merged = (theirs: T): T => format.merge?.(state.peek(), theirs) ?? theirs

  function refresh(): void {
    const theirs = readChange(state.peek())
    if (theirs === undefined) return
    state.value = hasUnsavedChanges.peek() ? merged(theirs) : theirs
    replaced.emit()
  }

  function update(change: (current: T) => T): void {
    refresh()
    const next = change(state.peek())
    if (next === state.peek()) return
    write(next)
    state.value = next
  }

  function mergeIn(theirs: T): void {
    update(() => merged(theirs))
    replaced.emit()
  }

  function flush(): void {
    if (!hasUnsavedChanges.peek()) return
    refresh()
    write(state.peek())
  }

  const onReplace = replaced.on
  return { format, state, trouble, hasUnsavedChanges, update, refresh, mergeIn, flush, onReplace }
}

function succeeds(action: () => void): boolean {
  try {
    action()
    return true
  } catch {
    return false
  }
}
