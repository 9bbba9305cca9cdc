import type { Store } from '@lexicade/engine-core/store'
import type { Lesson } from '@lexicade/word-data/lesson'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { findReadyLesson } from '@lexicade/word-data/ready-lessons'
import { batch, computed, untracked, type ReadonlySignal } from '@preact/signals'
import { finishDraft, type Draft } from '../model/draft.ts'
import type { Origin, Pupil, SchoolClass, StoredResult } from '../record/facts.ts'
import { recordStore, type Collection } from '../storage/collection.ts'
import type { Records } from '../storage/records.ts'
import { randomId } from '../storage/revisions.ts'
import * as formats from './formats.ts'
import { createVersionKeeper, type KeepVersion } from './keep-version.ts'
import { lastBackupFormat, type LastBackup } from './old-saves.ts'
import { createOwnPictures, type OwnPictures } from './own-pictures.ts'

export type ListedItem = formats.Item & { id: string }

/** Material that can be played: ready, or the teacher's own and finished. */
export interface Playable {
  id: string
  isReady: boolean
  material: Material
}

/** Everything that a teacher keeps. */
export interface Library {
  readonly records: Records
  readonly items: Omit<Collection<formats.Item>, 'set' | 'receive'>
  /** The items, last edited first. */
  readonly mine: ReadonlySignal<ListedItem[]>
  readonly pictures: OwnPictures
  readonly versions: Omit<Collection<Lesson>, 'set' | 'receive'>
  readonly origins: Collection<Origin>
  readonly results: Collection<StoredResult>
  readonly pupils: Collection<Pupil>
  readonly classes: Collection<SchoolClass>
  /** What is left of the older page's box of codes: the lines that gave no result. */
  readonly codes: Store<string>
  readonly clearedCodes: Store<string>
  readonly lastBackup: Store<LastBackup>
  readonly migrated: Store<formats.Migrated>
  now(): number
  load(): Promise<void>
  save(id: string, draft: Draft, editedAt?: number): void
  /** Gives the new item's id. */
  add(material: Material): string
  remove(ids: readonly string[]): void
  /** The same object for as long as the draft is unchanged. */
  finish(draft: Draft): Material | undefined
  findPlayable(id: string): Playable | undefined
  keepVersion: KeepVersion
}

/** An id that has no item yet says which editor to show. */
export const newId = (kind: 'list' | 'lesson'): string => `${kind}-${randomId()}`

export function createLibrary(records: Records, now: () => number): Library {
  const items = records.open(formats.itemFormat)
  const pictures = createOwnPictures(records.open(formats.pictureFormat))
  const versions = records.open(formats.versionFormat)
  const origins = records.open(formats.originFormat)
  const keepVersion = createVersionKeeper({ items, versions, origins }, now)
  const codes = records.open(formats.codesFormat)
  const finished = new WeakMap<Draft, Material | undefined>()

  function save(id: string, draft: Draft, editedAt = now()): void {
    batch(() => {
      untracked(() => pictures.keep(draft))
      items.set(id, { editedAt, draft })
    })
  }

  function deleteUnusedPictures(): void {
    // An item that could not be read may use any of them.
    if (!records.isComplete()) return
    untracked(() => pictures.keepOnly(Array.from(items.all.value.values(), ({ draft }) => draft)))
  }

  function finish(draft: Draft): Material | undefined {
    if (!finished.has(draft)) finished.set(draft, finishDraft(pictures.toMaterial(draft)))
    return finished.get(draft)
  }

  return {
    records,
    items,
    pictures,
    versions,
    origins,
    results: records.open(formats.resultFormat),
    pupils: records.open(formats.pupilFormat),
    classes: records.open(formats.classFormat),
    keepVersion,
    now,
    save,
    finish,
    mine: computed(() =>
      Array.from(items.all.value, ([id, item]) => ({ id, ...item })).sort(
        (a, b) => b.editedAt - a.editedAt,
      ),
    ),
    codes: recordStore(codes, 'box', ''),
    clearedCodes: recordStore(codes, 'cleared', ''),
    lastBackup: recordStore(records.open(lastBackupFormat), 'only', {}),
    migrated: recordStore(records.open(formats.migratedFormat), 'only', { lessons: {}, lines: {} }),
    load: () => records.load().then(deleteUnusedPictures),
    add(material) {
      const id = newId(isWordList(material) ? 'list' : 'lesson')
      save(id, pictures.toDraft(material))
      return id
    },
    remove(ids) {
      const shared = new Set(Array.from(origins.all.peek().values(), ({ itemId }) => itemId))
      batch(() => {
        for (const id of ids) {
          const draft = items.get(id)?.draft
          // Its last key goes on marking its results.
          const material = draft && shared.has(id) && finish(draft)
          if (material) keepVersion(material, id)
          items.set(id, undefined)
        }
      })
      deleteUnusedPictures()
    },
    findPlayable(id) {
      const draft = items.get(id)?.draft
      const material = draft ? finish(draft) : findReadyLesson(id)?.material
      return material && { id, isReady: !draft, material }
    },
  }
}
