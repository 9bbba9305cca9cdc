import * as v from 'valibot'
import { arrivalsKeyOf, saveKey } from './save-key.ts'
import type { OpenSave, SaveFormat } from './save.ts'
import { openEnvelope, parseJson } from './versioned.ts'

/** Copies of one save from other devices. They wait for its game, which alone can merge them. */
export const arrivalsFormat: SaveFormat<unknown[]> = {
  name: 'arrivals',
  version: 1,
  schema: v.array(v.unknown()),
  initial: () => [],
}

export function readArrivals(storage: Pick<Storage, 'getItem'>, key: string): unknown[] {
  const opened = openEnvelope(arrivalsFormat, parseJson(storage.getItem(arrivalsKeyOf(key)) ?? ''))
  return opened.status === 'ok' ? opened.data : []
}

/**
 * Merges what waits for a save, and gives `false` if some of it was damaged. It goes on waiting until
 * the merge is stored, and while any of it needs a newer version: merging twice changes nothing.
 */
export function takeArrivals(
  storage: Pick<Storage, 'getItem' | 'removeItem'>,
  app: string,
  save: OpenSave<unknown>,
): boolean {
  const { format } = save
  const key = saveKey(app, format.name)
  const statuses = readArrivals(storage, key).map((envelope) => {
    const opened = openEnvelope(format, envelope)
    if (opened.status === 'ok' && format.merge) save.mergeIn(opened.data)
    return opened.status
  })
  if (statuses.length > 0 && !save.hasUnsavedChanges.peek() && !statuses.includes('newer')) {
    storage.removeItem(arrivalsKeyOf(key))
  }
  return !statuses.includes('damaged')
}
