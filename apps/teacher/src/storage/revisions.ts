import { openEnvelope, type VersionedFormat } from '@lexicade/engine-core/versioned'
import { keyOf, type Change, type Row } from './database.ts'

/*
 * A write adds a new revision of a record, and removes only the revisions that its tab has seen.
 * So no tab can overwrite another: two edits of the same revision leave two rows, a conflict, which
 * the next tab to read them resolves.
 */

export interface RecordFormat<T> extends VersionedFormat<T> {
  name: string
  /** Resolves a conflict. Any `copy` becomes a record of its own. By default the later one stays. */
  resolve?(later: T, earlier: T): { kept: T; copy?: T }
}

export interface Revision<T> {
  row: Row
  data: T
}

export const randomId = (): string => Math.random().toString(36).slice(2, 12)

/** Revisions sort by their time. */
export function newRow<T>({ name, version }: RecordFormat<T>, id: string, data: T): Row {
  return { name, id, revision: `${Date.now().toString(36)}-${randomId()}`, version, data }
}

/** Leaves out the rows that are damaged or come from a newer version. They stay in the database. */
export function openRows<T>(
  format: RecordFormat<T>,
  rows: readonly Row[],
  onUnreadable?: (status: 'damaged' | 'newer') => void,
): Revision<T>[] {
  return rows.flatMap((row) => {
    const opened = openEnvelope(format, row)
    if (opened.status === 'ok') return { row, data: opened.data }
    onUnreadable?.(opened.status)
    return []
  })
}

/** The change that leaves one row for a record. The rows after the first in `add` are copies. */
export function resolveConflict<T>(format: RecordFormat<T>, rows: readonly Row[]): Change {
  const revisions = openRows(format, rows)
  const [latest, ...others] = [...revisions].reverse()
  if (!latest || others.length === 0) return { remove: [], add: [] }
  let { data } = latest
  const copies = others.flatMap((other) => {
    const { kept, copy } = format.resolve?.(data, other.data) ?? { kept: data }
    data = kept
    return copy === undefined ? [] : newRow(format, `copy-${randomId()}`, copy)
  })
  return {
    remove: revisions.map(({ row }) => keyOf(row)),
    add: [newRow(format, latest.row.id, data), ...copies],
  }
}
