import { InputError } from '@lexicade/engine-core/input-error'
import { mergeKeepingBoth } from '@lexicade/engine-core/merge'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { openArrival, type Progress } from '@lexicade/engine-core/transfer'
import { batch } from '@preact/signals'
import * as v from 'valibot'
import { mergeCodes } from '../codes/merge-codes.ts'
import { contentOf, draftSchema } from '../model/draft.ts'
import { idSchema, pictureFormat, versionFormat } from './formats.ts'
import type { Library } from './library.ts'
import { OLD_APP, readOldWork } from './old-saves.ts'

const APP = 'teacher'

const backupSchema = v.object({
  items: v.array(v.object({ id: idSchema, editedAt: v.number(), draft: draftSchema })),
  /** Drafts refer to these by their hashes. */
  pictures: v.array(pictureFormat.schema),
  versions: v.array(versionFormat.schema),
  codes: v.string(),
  clearedCodes: v.string(),
})

type Backup = v.InferOutput<typeof backupSchema>

export const backupFormat: SaveFormat<Backup> = {
  name: 'library',
  version: 1,
  schema: backupSchema,
  initial: () => ({ items: [], pictures: [], versions: [], codes: '', clearedCodes: '' }),
}

/** All that the page holds now, whether or not that is stored. */
export function exportBackup(library: Library): Progress {
  const items = library.mine.peek()
  const data: Backup = {
    items,
    pictures: [...library.pictures.usedBy(items.map(({ draft }) => draft)).values()],
    versions: [...library.versions.all.peek().values()],
    codes: library.codes.state.peek(),
    clearedCodes: library.clearedCodes.state.peek(),
  }
  return { app: APP, saves: { [backupFormat.name]: { version: backupFormat.version, data } } }
}

function openBackup({ app, saves }: Progress): Backup {
  let isFound = false
  function read<T>(format: SaveFormat<T>): T {
    if (!Object.hasOwn(saves, format.name)) return format.initial()
    isFound = true
    return openArrival(format, saves[format.name])
  }
  function readOld(): Backup {
    const { lessons, ...rest } = readOldWork(read)
    return { items: lessons, pictures: [], ...rest }
  }
  const backup = app === OLD_APP ? readOld() : read(backupFormat)
  if (!isFound) throw new InputError('This holds a game’s progress, not a teacher’s backup.')
  return backup
}

/** Adds a backup of either age, or throws an `InputError` and changes nothing. */
export function restoreBackup(library: Library, progress: Progress): void {
  const { items, pictures, versions, codes, clearedCodes } = openBackup(progress)
  const mine = library.mine.peek()
  // The teacher may keep two equal items on purpose, so arrivals are compared with `mine` alone.
  const known = new Set(mine.map(({ draft }) => contentOf(draft)))
  const arriving = items.filter(({ draft }) => !known.has(contentOf(draft)))
  const merged = mergeKeepingBoth(mine, arriving, {
    contentOf: ({ id, draft }) => id + contentOf(draft),
    idOf: ({ id }) => id,
    withId: (item, id) => ({ ...item, id }),
  })
  pictures.forEach(library.pictures.refer)
  batch(() => {
    for (const { id, draft, editedAt } of merged.slice(mine.length)) {
      library.save(id, draft, editedAt)
    }
    library.keepVersions(versions)
    library.codes.update((text) => mergeCodes(text, codes))
    library.clearedCodes.update((text) => mergeCodes(text, clearedCodes))
  })
}
