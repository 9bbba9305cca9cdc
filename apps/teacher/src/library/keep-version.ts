import type { Lesson } from '@lexicade/word-data/lesson'
import type { Material } from '@lexicade/word-data/material'
import { batch, untracked } from '@preact/signals'
import { hashOf } from '../model/hash.ts'
import { versionOf } from '../record/catalogue.ts'
import type { Origin } from '../record/facts.ts'
import type { Collection } from '../storage/collection.ts'
import type { Item } from './formats.ts'

/** Keeps a version for good, with the item that it came from, so its results outlive any edit. */
export type KeepVersion = (material: Material, itemId?: string, isPart?: boolean) => void

interface Collections {
  items: Collection<Item>
  versions: Collection<Lesson>
  origins: Collection<Origin>
}

export function originOf(material: Material, itemId: string, keptAt: number): [string, Origin] {
  const [{ fingerprint }, { title }] = [versionOf(material), material]
  return [hashOf(fingerprint + title), { fingerprint, title, itemId, keptAt }]
}

export function createVersionKeeper(collections: Collections, now: () => number): KeepVersion {
  const { items, versions, origins } = collections
  let keptAt = 0

  function keepOrigin(material: Material, itemId: string, isPart?: boolean): void {
    // Versions that are kept in the same millisecond must still keep their order.
    keptAt = Math.max(keptAt + 1, now())
    const [id, origin] = originOf(material, itemId, keptAt)
    const former = origins.get(id)?.itemId ?? itemId
    if (former !== itemId) {
      // An equal twin leaves the results where they are, but takes over from a deleted item.
      if (items.get(former)) return
      for (const [otherId, other] of origins.all.value) {
        if (other.itemId === former) origins.set(otherId, { ...other, itemId })
      }
    }
    origins.set(id, isPart ? { ...origin, isPart } : origin)
  }

  return (material, itemId, isPart) =>
    batch(() =>
      untracked(() => {
        const { lesson, fingerprint } = versionOf(material)
        if (!versions.get(fingerprint)) versions.set(fingerprint, lesson)
        if (itemId) keepOrigin(material, itemId, isPart)
      }),
    )
}
