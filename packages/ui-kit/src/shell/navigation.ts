import type { EntryNote, Navigation } from '@lexicade/engine-core/host'
import { createEmitter } from '@lexicade/engine-core/listen'
import type { Dialogs } from './dialogs.ts'

/*
 * A screen has one history entry, and each dialog adds one above it, so that Back closes the dialog.
 * A dialog that is closed in another way leaves its entry behind, as `history.back()` would race
 * with whatever the player does next. The next dialog reuses that spare entry, and Back skips it.
 */
interface Entry {
  screen: number
  /** How many entries of the same screen lie below this one. */
  depth: number
  note: EntryNote
}

const newEntry = (note: EntryNote = {}): Entry => ({ screen: Math.random(), depth: 0, note })
const readEntry = (): Entry | undefined => history.state?.entry

export function createNavigation(dialogs: Dialogs): Navigation {
  const arrivals = createEmitter<[fragment: string, note: EntryNote]>()
  let entry = readEntry() ?? newEntry()
  let fragment = location.hash

  function write(method: 'pushState' | 'replaceState', next: Entry, hash = location.hash): void {
    ;[entry, fragment] = [next, hash]
    try {
      history[method]({ ...history.state, entry }, '', location.pathname + location.search + hash)
    } catch {
      // Safari refuses a burst of entries, as from a held key. Play goes on without them.
    }
  }

  function addDialogEntries(): void {
    write('replaceState', entry)
    while (entry.depth < dialogs.stack.peek().length) {
      write('pushState', { ...entry, depth: entry.depth + 1 })
    }
  }

  function moveWithinScreen(depth: number): void {
    const isForward = depth > entry.depth
    write('replaceState', { ...entry, depth }, fragment)
    if (isForward) return history.forward()
    if (!dialogs.isOpen.peek()) return history.go(-depth - 1)
    do dialogs.close()
    while (dialogs.stack.peek().length > depth)
  }

  addEventListener('popstate', () => {
    const reached = readEntry()
    const isSameScreen = reached?.screen === entry.screen
    if (isSameScreen && reached.depth !== entry.depth) return moveWithinScreen(reached.depth)
    // The same entry again means that the open link was followed once more.
    entry = reached && !isSameScreen ? reached : newEntry()
    dialogs.closeAll()
    arrivals.emit([location.hash, entry.note])
  })
  dialogs.stack.subscribe(addDialogEntries)

  const replace: Navigation['replace'] = (hash, note = {}) =>
    write('replaceState', { ...entry, note }, hash)
  return {
    replace,
    push(hash, note) {
      if (hash === location.hash) return replace(hash, note)
      write('pushState', newEntry(note), hash)
      addDialogEntries()
    },
    follow(listener) {
      listener(location.hash, entry.note)
      return arrivals.on((arrival) => listener(...arrival))
    },
  }
}
