import { openSave, type Save, type SaveNotice } from '@lexicade/engine-core/save'
import type { Shell } from './context.ts'

const NOTICES: Record<SaveNotice, string> = {
  restored: 'Some saved data was damaged, so the last good copy was restored.',
  reset: 'Some saved data was damaged and has been set aside, so that part starts afresh.',
  newer:
    'Your progress was saved by a newer version and has been left untouched. What you play now will not be saved: close every tab of this game and open it again.',
  unavailable:
    'This browser’s storage is full or switched off. You can keep playing, but progress will not be saved.',
}

/** Even naming `localStorage` throws where it is denied, so each use names it afresh. */
const storage = {
  getItem: (key: string): string | null => localStorage.getItem(key),
  setItem: (key: string, value: string): void => localStorage.setItem(key, value),
}

export function createSaves(
  app: string,
  notify: (text: string) => void,
): Pick<Shell, 'openSave' | 'saves'> {
  const saves: Save<unknown>[] = []
  const refreshAll = (): void => saves.forEach((save) => save.refresh())
  addEventListener('storage', refreshAll)
  // A frozen page misses storage events.
  document.addEventListener('visibilitychange', refreshAll)
  return {
    saves,
    openSave(format) {
      const save = openSave(format, { app, storage, onNotice: (kind) => notify(NOTICES[kind]) })
      saves.push(save)
      return save
    },
  }
}
