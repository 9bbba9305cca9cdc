import { InputError } from '@lexicade/engine-core/input-error'
import { mergeKeepingBoth } from '@lexicade/engine-core/merge'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { openArrival, type Progress } from '@lexicade/engine-core/transfer'
import { batch } from '@preact/signals'
import * as v from 'valibot'
import { appendCodes, mergeCodes } from '../codes/merge-codes.ts'
import { contentOf, draftSchema } from '../model/draft.ts'
import * as facts from '../record/facts.ts'
import type { Collection } from '../storage/collection.ts'
import { emptyCodeBox } from './collect.ts'
import { idSchema, pictureFormat, versionFormat } from './formats.ts'
import { originOf } from './keep-version.ts'
import type { Library } from './library.ts'
import { OLD_APP, readOldWork } from './old-saves.ts'

const APP = 'teacher'

const backupSchema = v.object({
  items: v.array(v.object({ id: idSchema, editedAt: v.number(), draft: draftSchema })),
  /** Drafts refer to these by their hashes. */
  pictures: v.array(pictureFormat.schema),
  versions: v.array(versionFormat.schema),
  origins: v.record(idSchema, facts.originSchema),
  classes: v.record(idSchema, facts.classSchema),
  pupils: v.record(idSchema, facts.pupilSchema),
  results: v.record(idSchema, facts.storedResultSchema),
  /** As they were typed. Those that can be read become results. */
  codes: v.string(),
})

const codeBoxSchema = v.looseObject({ codes: v.string(), clearedCodes: v.string() })

const NO_RECORD = { origins: {}, classes: {}, pupils: {}, results: {} }

type Backup = v.InferOutput<typeof backupSchema>

export const backupFormat: SaveFormat<Backup> = {
  name: 'library',
  version: 2,
  schema: backupSchema,
  migrations: {
    1(data) {
      const { codes, clearedCodes, ...rest } = v.parse(codeBoxSchema, data)
      return { ...rest, ...NO_RECORD, codes: appendCodes(clearedCodes, codes) }
    },
  },
  initial: () => ({ items: [], pictures: [], versions: [], ...NO_RECORD, codes: '' }),
}

/** All that the page holds now, whether or not that is stored. */
export function exportBackup(library: Library): Progress {
  const items = library.mine.peek()
  const data: Backup = {
    items,
    pictures: [...library.pictures.usedBy(items.map(({ draft }) => draft)).values()],
    versions: [...library.versions.all.peek().values()],
    origins: Object.fromEntries(library.origins.all.peek()),
    classes: Object.fromEntries(library.classes.all.peek()),
    pupils: Object.fromEntries(library.pupils.all.peek()),
    results: Object.fromEntries(library.results.all.peek()),
    codes: appendCodes(library.clearedCodes.state.peek(), library.codes.state.peek()),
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
    const { lessons, versions, codes, clearedCodes } = readOldWork(read)
    const origins = lessons.flatMap(({ id, shared }) =>
      shared.map((version, at) => originOf(version, id, shared.length - at)),
    )
    return {
      ...NO_RECORD,
      items: lessons,
      pictures: [],
      versions,
      origins: Object.fromEntries(origins),
      codes: appendCodes(clearedCodes, codes),
    }
  }
  const backup = app === OLD_APP ? readOld() : read(backupFormat)
  if (!isFound) throw new InputError('This holds a game’s progress, not a teacher’s backup.')
  return backup
}

function addMissing<T>(collection: Collection<T>, arriving: [string, T][]): void {
  for (const [id, data] of arriving) if (!collection.get(id)) collection.set(id, data)
}

/** An item that was left out for an equal one here hands its versions to that one. */
function originsHere(library: Library, { items, origins }: Backup): [string, facts.Origin][] {
  const idsByContent = new Map(library.mine.peek().map(({ id, draft }) => [contentOf(draft), id]))
  const leftOut = items.filter(({ id }) => !library.items.get(id))
  const heirs = new Map(leftOut.map(({ id, draft }) => [id, idsByContent.get(contentOf(draft))]))
  return Object.entries(origins).map(([id, origin]) => [
    id,
    { ...origin, itemId: heirs.get(origin.itemId) ?? origin.itemId },
  ])
}

/** What is here already stays as it is, so a pupil who has since been joined does not return. */
function restoreRecord(library: Library, backup: Backup): void {
  const results = Object.entries(backup.results).filter(([id]) => !library.results.get(id))
  const owners = new Set(results.map(([, { owner }]) => owner))
  const pupils = Object.entries(backup.pupils).filter(
    ([id, { classId }]) => classId || owners.has(id),
  )
  addMissing(library.origins, originsHere(library, backup))
  addMissing(library.classes, Object.entries(backup.classes))
  addMissing(library.pupils, pupils)
  addMissing(library.results, results)
}

/** Adds a backup of any age, or throws an `InputError` and changes nothing. */
export function restoreBackup(library: Library, progress: Progress): void {
  const backup = openBackup(progress)
  const { items, pictures, versions, codes } = backup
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
    for (const version of versions) library.keepVersion(version)
    restoreRecord(library, backup)
    library.codes.update((text) => mergeCodes(text, codes))
    emptyCodeBox(library)
  })
}
