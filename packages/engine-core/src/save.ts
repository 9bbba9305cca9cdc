import { signal } from '@preact/signals'
import { createEmitter } from './listen.ts'
import { saveKey } from './save-key.ts'
import type { Store } from './store.ts'
import { openEnvelope, parseJson, type Opened, type VersionedFormat } from './versioned.ts'

export interface SaveFormat<T> extends VersionedFormat<T> {
  /** The last part of the key `lexicade:<app>:<name>`. */
  name: string
  initial(): T
  /** Joins two devices' progress and loses neither. Without it, a save stays on its device. */
  merge?(mine: T, theirs: T): T
}

/** Something that the player should be told. */
export type SaveNotice = 'restored' | 'reset' | 'newer' | 'unavailable'

export interface SaveHome {
  app: string
  /** Either method may throw, as when storage is denied or full. */
  storage: Pick<Storage, 'getItem' | 'setItem'>
  onNotice?(notice: SaveNotice): void
}

export interface Save<T> extends Store<T> {
  readonly format: SaveFormat<T>
  /** Takes up whatever another tab has written. Every update does so first. */
  refresh(): void
  /** Joins progress from elsewhere into this save. */
  mergeIn(theirs: T): void
}

export function openSave<T>(format: SaveFormat<T>, home: SaveHome): Save<T> {
  const key = saveKey(home.app, format.name)
  const backupKey = `${key}:backup`
  const replaced = createEmitter()
  let seenText: string | null = null
  let belongsToNewerVersion = false
  let hasUnsavedChanges = false

  function useStorage<Result>(use: (storage: SaveHome['storage']) => Result): Result | null {
    try {
      return use(home.storage)
    } catch {
      home.onNotice?.('unavailable')
      return null
    }
  }

  const read = (from: string): string | null => useStorage((storage) => storage.getItem(from))
  const open = (text: string | null): Opened<T> => openEnvelope(format, parseJson(text ?? ''))

  function write(data: T): void {
    hasUnsavedChanges = true
    if (belongsToNewerVersion) return
    const text = JSON.stringify({ version: format.version, data })
    useStorage((storage) => {
      storage.setItem(key, text)
      seenText = text
      hasUnsavedChanges = false
      backUp(text)
    })
  }

  function backUp(text: string): void {
    try {
      home.storage.setItem(backupKey, text)
    } catch {
      // The move itself was saved, so there is nothing to tell the player.
    }
  }

  function recover(damagedText: string, inMemory: T | undefined): T {
    const setAside = JSON.stringify({ version: format.version, data: damagedText })
    useStorage((storage) => storage.setItem(`${key}:damaged`, setAside))
    const backup = open(read(backupKey))
    belongsToNewerVersion = backup.status === 'newer'
    const lastGood = backup.status === 'ok' ? backup.data : inMemory
    const data = lastGood ?? format.initial()
    write(data)
    if (belongsToNewerVersion) home.onNotice?.('newer')
    else home.onNotice?.(lastGood === undefined ? 'reset' : 'restored')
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
    home.onNotice?.('newer')
    return undefined
  }

  const state = signal(readChange() ?? format.initial())
  const merged = (theirs: T): T => format.merge?.(state.peek(), theirs) ?? theirs

  function refresh(): void {
    const theirs = readChange(state.peek())
    if (theirs === undefined) return
    state.value = hasUnsavedChanges ? merged(theirs) : theirs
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

  return { format, state, update, refresh, mergeIn, onReplace: replaced.on }
}
