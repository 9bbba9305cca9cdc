import type { IsoDate } from '@lexicade/engine-core/calendar'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'
import {
  BANK_PATH,
  dailyNumber,
  dailyShardPath,
  dateOfDaily,
  levelShardPath,
  SHIPPED_DAYS,
} from '../content/schedule.ts'
import { shardSchema } from '../content/shard.ts'
import type { Series } from './generator/series.ts'

/** Loads a file by its path below the site's base, such as `puzzles/levels-01.json`. */
type FetchJson = (path: string) => Promise<unknown>

/** Numbers count from 1. The host has already checked every number and date. */
export interface PuzzleLibrary {
  level(level: number): Promise<Puzzle>
  daily(date: IsoDate): Promise<Puzzle>
  endless(number: number): Promise<Puzzle>
}

/** Caches each path's load. A failed load is evicted, so that a player who was offline can retry. */
function loadOnce<Value>(load: (path: string) => Promise<Value>): (path: string) => Promise<Value> {
  const loads = new Map<string, Promise<Value>>()
  return (path) => {
    const loading = loads.get(path) ?? load(path)
    loads.set(path, loading)
    loading.catch(() => loads.delete(path))
    return loading
  }
}

export function createPuzzleLibrary(fetchJson: FetchJson): PuzzleLibrary {
  const loadShard = loadOnce(async (path) => {
    const shard = v.safeParse(shardSchema, await fetchJson(path))
    if (!shard.success) throw new Error(`${path} is damaged: ${shard.issues[0].message}`)
    return shard.output
  })
  const loadSeries = loadOnce(async (path): Promise<Series> => {
    const [{ createSeries }, bank] = await Promise.all([
      import('./generator/series.ts'),
      fetchJson(path),
    ])
    return createSeries(bank)
  })

  async function loadShipped(path: string, id: string): Promise<Puzzle> {
    const entry = (await loadShard(path)).puzzles.find((each) => each.id === id)
    if (!entry) throw new Error(`${path} has no puzzle ${id}.`)
    return { groups: entry.groups, redHerrings: entry.redHerrings }
  }

  return {
    level: (level) => loadShipped(levelShardPath(level), String(level)),
    async daily(date) {
      const number = dailyNumber(date)
      if (number > SHIPPED_DAYS) return (await loadSeries(BANK_PATH)).laterDaily(number)
      return loadShipped(dailyShardPath(date), dateOfDaily(number))
    },
    endless: async (number) => (await loadSeries(BANK_PATH)).endless(number),
  }
}
