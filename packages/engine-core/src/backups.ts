import { backupKeyOf, isSaveKey } from './save-key.ts'
import { parseJson } from './versioned.ts'

/** Removes the backups of every app on an origin, except where the save itself is cut short. */
export function dropBackups(storage: Storage): void {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
  for (const key of keys.filter(isSaveKey)) {
    const isSpare = keys.includes(backupKeyOf(key)) && parseJson(storage.getItem(key) ?? '')
    if (isSpare) storage.removeItem(backupKeyOf(key))
  }
}
