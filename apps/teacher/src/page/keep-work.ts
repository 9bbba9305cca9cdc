import type { Shell, TransferWording } from '@lexicade/ui-kit/context'
import { watchStorage } from '@lexicade/ui-kit/save-status'
import { exportBackup, restoreBackup } from '../library/backup.ts'
import { watchForMaterial } from '../library/collect.ts'
import type { Library } from '../library/library.ts'
import { deleteOldCodes, migrate } from '../library/migration.ts'

/** Close to the longest text that a browser can hold, so any backup that it wrote opens. */
const MAX_BACKUP_BYTES = 1_000_000_000

const NOTICES = {
  copied: 'Two tabs changed the same list or lesson. Both are kept: look for “(other version)”.',
  damaged: 'Some of your stored work is damaged, and is not shown. A backup can bring it back.',
  newer:
    'Some of your work was saved by a newer version. Close this site’s tabs and open it again.',
}

/** Even naming `localStorage` throws where it is denied, so each use names it afresh. */
const oldStorage = {
  getItem: (key: string): string | null => localStorage.getItem(key),
  setItem: (key: string, value: string): void => localStorage.setItem(key, value),
}

export function backupsOf(library: Library): TransferWording {
  return {
    title: 'Move my work',
    about: 'A backup holds your lists, lessons, pictures and results, and no game’s progress.',
    noun: 'backup',
    source: {
      maxFileBytes: MAX_BACKUP_BYTES,
      read: () => exportBackup(library),
      add(progress) {
        restoreBackup(library, progress)
        return library.records.flush()
      },
    },
  }
}

/** Loads the library, brings in the old page's saves, and reports on storage from then on. */
export async function keepWork(library: Library, { messages }: Shell): Promise<void> {
  const { records } = library
  watchStorage(records)
  records.onNotice((notice) => messages.notice(NOTICES[notice]))
  await library.load()

  function catchUp(): void {
    migrate(library, oldStorage, (notice) => notice === 'reset' && messages.notice(NOTICES.damaged))
    void records.flush()
  }
  catchUp()
  watchForMaterial(library)
  // Not on `storage` events, which would copy each half-typed line from a tab with the old page.
  addEventListener('focus', catchUp)
}

/** Follows a deletion from the record, once the library holds all that the old saves did. */
export async function forgetOldCodes({ records }: Library): Promise<void> {
  await records.flush()
  try {
    if (!records.hasUnsavedChanges.peek()) deleteOldCodes(localStorage)
  } catch {
    // Storage that is denied holds none.
  }
}
