import type { Envelope } from '@lexicade/engine-core/versioned'
import { openDB, type DBSchema, type IDBPDatabase } from 'idb'

const DATABASE_NAME = 'lexicade-teacher'
/** That of the tables. Each row also carries the version of its own format. */
const LAYOUT_VERSION = 1
const TABLE = 'records'

export type RecordKey = [name: string, id: string]
export type RowKey = [...RecordKey, revision: string]

/** One revision of one record. */
export interface Row extends Envelope {
  name: string
  id: string
  revision: string
}

export interface Change {
  remove: RowKey[]
  add: Row[]
}

interface Layout extends DBSchema {
  [TABLE]: { key: RowKey; value: Row }
}

/** Every method rejects when storage is denied or full, and is one transaction. */
export interface Database {
  /** One record's rows, oldest first, or else every row. */
  read(record?: RecordKey): Promise<Row[]>
  /** Reads nothing and commits at once, so it completes even if the page is closing. */
  write(change: Change): Promise<void>
  /** Changes one record's rows, with no other tab able to write in between. */
  revise(record: RecordKey, plan: (rows: Row[]) => Change): Promise<void>
}

export const keyOf = ({ name, id, revision }: Row): RowKey => [name, id, revision]

/** An array sorts after every string, so this spans all the revisions. */
const rangeOf = (record: RecordKey): IDBKeyRange => IDBKeyRange.bound(record, [...record, []])

/** `onLost` is called when the browser drops the connection, as when the site's data is cleared. */
export function createDatabase(onLost: () => void): Database {
  let connection: Promise<IDBPDatabase<Layout>> | undefined

  async function connect(): Promise<IDBPDatabase<Layout>> {
    connection ??= openDB<Layout>(DATABASE_NAME, LAYOUT_VERSION, {
      upgrade: (db) => db.createObjectStore(TABLE, { keyPath: ['name', 'id', 'revision'] }),
      blocking(_current, _next, { target }) {
        ;(target as IDBDatabase).close()
        connection = undefined
      },
      terminated() {
        connection = undefined
        onLost()
      },
    })
    try {
      return await connection
    } catch (error) {
      connection = undefined
      throw error
    }
  }

  async function transact(
    plan: Change | ((read: (record: RecordKey) => Promise<Row[]>) => Promise<Change>),
  ): Promise<void> {
    const transaction = (await connect()).transaction(TABLE, 'readwrite')
    const { store } = transaction
    async function apply(): Promise<unknown> {
      const { remove, add } =
        typeof plan === 'function' ? await plan((record) => store.getAll(rangeOf(record))) : plan
      const requests = [
        ...remove.map((key) => store.delete(key)),
        ...add.map((row) => store.put(row)),
      ]
      transaction.commit()
      return Promise.all(requests)
    }
    await Promise.all([apply(), transaction.done])
  }

  return {
    read: async (record) => (await connect()).getAll(TABLE, record && rangeOf(record)),
    write: transact,
    revise: (record, plan) => transact(async (read) => plan(await read(record))),
  }
}
