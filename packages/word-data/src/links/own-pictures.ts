import { openDB, type IDBPDatabase } from 'idb'
import { isOwnPicture, type WordList } from '../lists/word-list.ts'

/** A link cannot hold a teacher's own pictures, so those of the latest files are kept beside it. */
const MAX_LISTS = 10

interface Kept {
  fragment: string
  keptAt: number
  /** By entry. */
  pictures: (string | undefined)[]
}

interface Schema {
  lists: { key: string; value: Kept; indexes: { keptAt: number } }
}

/** Stands in for this visit where storage is denied or full. */
const inMemory = new Map<string, Kept>()

const openStore = (): Promise<IDBPDatabase<Schema>> =>
  openDB<Schema>('lexicade:own-pictures', 1, {
    upgrade: (db) =>
      db.createObjectStore('lists', { keyPath: 'fragment' }).createIndex('keptAt', 'keptAt'),
  })

async function store(kept: Kept): Promise<void> {
  const db = await openStore()
  await db.put('lists', kept)
  const oldestFirst = await db.getAllKeysFromIndex('lists', 'keptAt')
  await Promise.all(oldestFirst.slice(0, -MAX_LISTS).map((key) => db.delete('lists', key)))
}

/** Lets the list's link show its own pictures on this origin. */
export async function keepOwnPictures(fragment: string, { entries }: WordList): Promise<void> {
  const pictures = entries.map(({ picture = '' }) => (isOwnPicture(picture) ? picture : undefined))
  if (!pictures.some(Boolean)) return
  const kept = { fragment, keptAt: Date.now(), pictures }
  inMemory.set(fragment, kept)
  await store(kept).catch(() => {})
}

export async function withOwnPictures(fragment: string, list: WordList): Promise<WordList> {
  const read = async (): Promise<Kept | undefined> => (await openStore()).get('lists', fragment)
  const kept = inMemory.get(fragment) ?? (await read().catch(() => undefined))
  const entries = list.entries.map((entry, item) => {
    const picture = kept?.pictures[item]
    return picture ? { ...entry, picture } : entry
  })
  return { ...list, entries }
}
