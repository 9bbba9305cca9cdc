import { isWordList, type Material } from '@lexicade/word-data/material'
import { isOwnPicture } from '@lexicade/word-data/word-list'
import type { Draft } from '../model/draft.ts'
import { hashOf } from '../model/hash.ts'
import { mapPictures, OWN_PICTURE_PREFIX } from '../model/list-draft.ts'
import type { Collection } from '../storage/collection.ts'

/** A teacher's pictures. Each is stored once, and drafts refer to it, so a key never rewrites one. */
export interface OwnPictures {
  /** What a draft holds for a picture: a reference for a data URL, and otherwise the name. */
  refer(picture: string): string
  /** The reverse of `refer`. */
  resolve(picture: string): string | undefined
  toDraft(material: Material): Draft
  toMaterial(draft: Draft): Material
  /** Stores the draft's pictures that are not stored: new ones, and those that Undo brings back. */
  keep(draft: Draft): void
  /** The data URLs that the drafts use, by id. */
  usedBy(drafts: readonly Draft[]): Map<string, string>
  /** Deletes all others. */
  keepOnly(drafts: readonly Draft[]): void
}

const idOf = (picture = ''): string | undefined =>
  picture.startsWith(OWN_PICTURE_PREFIX) ? picture.slice(OWN_PICTURE_PREFIX.length) : undefined

const idsIn = (draft: Draft): string[] =>
  isWordList(draft) ? draft.entries.flatMap(({ picture }) => idOf(picture) ?? []) : []

export function createOwnPictures(stored: Collection<string>): OwnPictures {
  const offered = new Map<string, string>()
  const find = (id: string): string | undefined =>
    stored.get(id) ?? stored.findDeleted(id) ?? offered.get(id)

  function refer(picture: string): string {
    if (!isOwnPicture(picture)) return picture
    const id = hashOf(picture)
    offered.set(id, picture)
    return OWN_PICTURE_PREFIX + id
  }

  function resolve(picture: string): string | undefined {
    const id = idOf(picture)
    return id === undefined ? picture : find(id)
  }

  function usedBy(drafts: readonly Draft[]): Map<string, string> {
    const used = new Map<string, string>()
    for (const id of drafts.flatMap(idsIn)) {
      const url = find(id)
      if (url) used.set(id, url)
    }
    return used
  }

  return {
    refer,
    resolve,
    usedBy,
    toDraft: (material) => (isWordList(material) ? mapPictures(material, refer) : material),
    toMaterial: (draft) => (isWordList(draft) ? mapPictures(draft, resolve) : draft),
    keep: (draft) => usedBy([draft]).forEach((url, id) => stored.set(id, url)),
    keepOnly(drafts) {
      const used = usedBy(drafts)
      for (const id of stored.all.peek().keys()) if (!used.has(id)) stored.set(id, undefined)
    },
  }
}
