import { takeArrivals } from '@lexicade/engine-core/arrivals'
import { dropBackups, openSave, type OpenSave, type SaveNotice } from '@lexicade/engine-core/save'
import { effect } from '@preact/signals'
import type { Shell } from './context.ts'
import { hasUnsavedWork, watchSave } from './save-status.ts'

/** These happen once. `SaveWarning` shows the other kinds, for as long as they last. */
const NOTICES: Partial<Record<SaveNotice, string>> = {
  restored: 'Some saved data was damaged, so the last good copy was restored.',
  reset: 'Some saved data was damaged, so that part starts afresh.',
}

/** Even naming `localStorage` throws where it is denied, so each use names it afresh. */
const storage = {
  getItem: (key: string): string | null => localStorage.getItem(key),
  setItem: (key: string, value: string): void => localStorage.setItem(key, value),
}

const makeRoom = (): void => dropBackups(localStorage)

/** The listener is there only while it is needed, as it can keep a page out of the Back cache. */
function askBeforeLosingWork(): void {
  function ask(event: BeforeUnloadEvent): void {
    event.preventDefault()
    // Chrome before 119 asks only if this is set.
    event.returnValue = true
  }
  effect(() => {
    if (hasUnsavedWork.value) addEventListener('beforeunload', ask)
    else removeEventListener('beforeunload', ask)
  })
}

export function createSaves(
  app: string,
  notify: (text: string) => void,
): Pick<Shell, 'openSave' | 'saves'> {
  const saves: OpenSave<unknown>[] = []
  const onNotice = (kind: SaveNotice): void => void (NOTICES[kind] && notify(NOTICES[kind]))

  function mergeArrivals(save: OpenSave<unknown>): void {
    // Denied storage holds none, and the save has already reported it.
    if (save.trouble.peek()) return
    if (!takeArrivals(localStorage, app, save)) notify('Some progress that you added was damaged.')
  }

  function catchUp(): void {
    for (const save of saves) {
      save.refresh()
      save.flush()
      mergeArrivals(save)
    }
  }

  addEventListener('storage', catchUp)
  // A frozen page misses storage events.
  document.addEventListener('visibilitychange', catchUp)
  askBeforeLosingWork()
  return {
    saves,
    openSave(format) {
      const save = openSave(format, { app, storage, makeRoom, onNotice })
      mergeArrivals(save)
      saves.push(save)
      watchSave(save)
      // One save that shrinks may leave room for another.
      save.state.subscribe(() => saves.forEach((other) => other !== save && other.flush()))
      return save
    },
  }
}
