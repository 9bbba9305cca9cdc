import { openSave, type SaveFormat, type SaveNotice } from '@lexicade/engine-core/save'
import type { Store } from '@lexicade/engine-core/store'
import { batch } from '@preact/signals'
import { mergeCodes } from '../codes/merge-codes.ts'
import { contentOf } from '../model/draft.ts'
import { hashOf } from '../model/hash.ts'
import { emptyCodeBox } from './collect.ts'
import type { Migrated } from './formats.ts'
import type { Library } from './library.ts'
import * as old from './old-saves.ts'

/*
 * The old saves stay where they are, since a cached copy of the old page may still show and change
 * them. So this runs on every visit, and copies only what is new there.
 */

function migrateLessons(library: Library, lessons: old.OldLesson[]): Migrated['lessons'] {
  const copied = { ...library.migrated.state.peek().lessons }
  for (const { id: oldId, draft, editedAt, shared } of lessons) {
    const hash = hashOf(contentOf(draft))
    const last = Object.hasOwn(copied, oldId) ? copied[oldId] : undefined
    if (last?.hash === hash) continue
    const target = last?.id ?? oldId
    const here = library.items.get(target)
    const isEditedHere = here && ![hash, last?.hash].includes(hashOf(contentOf(here.draft)))
    const id = isEditedHere ? `lesson-${hash}` : target
    library.save(id, draft, editedAt)
    for (const version of [...shared].reverse()) library.keepVersion(version, id)
    copied[oldId] = { id, hash }
  }
  return copied
}

/** Lines are counted over both boxes, so one that the old page moved between them is not new. */
function migrateCodes(library: Library, work: old.OldWork): Migrated['lines'] {
  const copied = { ...library.migrated.state.peek().lines }
  const counts = new Map<string, number>()
  function isNew(line: string): boolean {
    const hash = hashOf(line.trim())
    const count = (counts.get(hash) ?? 0) + 1
    counts.set(hash, count)
    if (count <= (copied[hash] ?? 0)) return false
    copied[hash] = count
    return true
  }
  function copy(text: string, box: Store<string>): void {
    const added = text ? text.split('\n').filter(isNew).join('\n') : ''
    if (/[^\s-]/.test(added)) box.update((mine) => (mine ? mergeCodes(mine, added) : added))
  }
  copy(work.clearedCodes, library.clearedCodes)
  copy(work.codes, library.codes)
  return copied
}

/** Copies what is new in the old saves. All of it is stored in one transaction, or none is. */
export function migrate(
  library: Library,
  storage: Pick<Storage, 'getItem' | 'setItem'>,
  onNotice?: (notice: SaveNotice) => void,
): void {
  const read = <T>(format: SaveFormat<T>): T =>
    openSave(format, { app: old.OLD_APP, storage, onNotice }).state.peek()
  const work = old.readOldWork(read)
  const lastBackup = read(old.lastBackupFormat)
  batch(() => {
    const next = {
      lessons: migrateLessons(library, work.lessons),
      lines: migrateCodes(library, work),
    }
    library.migrated.update((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next))
    for (const version of work.versions) library.keepVersion(version)
    emptyCodeBox(library)
    library.lastBackup.update((mine) => ((lastBackup.at ?? 0) > (mine.at ?? 0) ? lastBackup : mine))
  })
}

/** Deleting pupils' names for good must reach their old copies too. */
export function deleteOldCodes(storage: Pick<Storage, 'removeItem'>): void {
  for (const { name } of [old.oldCodesFormat, old.oldClearedFormat]) {
    for (const copy of ['', ':backup', ':damaged']) {
      storage.removeItem(`lexicade:${old.OLD_APP}:${name}${copy}`)
    }
  }
}
