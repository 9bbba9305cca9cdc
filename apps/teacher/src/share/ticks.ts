import type { SaveFormat } from '@lexicade/engine-core/save'
import * as v from 'valibot'

const MAX_ITEMS = 500

/** What a teacher chose for one item. It holds what is off, so that anything new is on by default. */
export interface Ticks {
  skippedActivities: string[]
  skippedGames: string[]
  hasFire: boolean
}

type SavedTicks = [id: string, ticks: Ticks][]

const DEFAULT_TICKS: Ticks = { skippedActivities: [], skippedGames: [], hasFire: false }
const names = v.array(v.string())

export const ticksFormat: SaveFormat<SavedTicks> = {
  name: 'share-ticks',
  version: 1,
  schema: v.array(
    v.tuple([
      v.string(),
      v.object({ skippedActivities: names, skippedGames: names, hasFire: v.boolean() }),
    ]),
  ),
  initial: () => [],
}

export const ticksOf = (all: SavedTicks, id: string): Ticks =>
  all.find(([other]) => other === id)?.[1] ?? DEFAULT_TICKS

export function withTicks(all: SavedTicks, id: string, change: Partial<Ticks>): SavedTicks {
  const others = all.filter(([other]) => other !== id).slice(1 - MAX_ITEMS)
  return [...others, [id, { ...ticksOf(all, id), ...change }]]
}

/** Those that are ticked. If an edit has taken all of them away, it is all that are left. */
export function ticked<Name extends string>(offered: readonly Name[], skipped: string[]): Name[] {
  const chosen = offered.filter((name) => !skipped.includes(name))
  return chosen.length > 0 ? chosen : [...offered]
}
