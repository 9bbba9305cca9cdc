import type { IsoDate } from '@lexicade/engine-core/calendar'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'
import {
  BANK_PATH,
  dailyNumber,
  dailyShardPath,
  dateOfDaily,
  FIRST_BANK_PATH,
  levelShardPath,
  SHIPPED_DAYS,
} from '../content/schedule.ts'
import { shardSchema } from '../content/shard.ts'
import type { Series, SeriesNumber } from './generator/series.ts'

/** Loads a file by its path below the site's base, such as `puzzles/levels-01.json`. */
type FetchJson = (path: string) => Promise<unknown>

/** Numbers count from 1. The host has already checked every number and date. */
export interface PuzzleLibrary {
  level(level: number): Promise<Puzzle>
  daily(date: IsoDate): Promise<Puzzle>
  /** Each series numbers its own puzzles. The first is the default, so that its links keep theirs. */
  endless(number: number, series?: SeriesNumber): Promise<Puzzle>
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
    return createSeries(bank, path === FIRST_BANK_PATH ? 1 : 2)
  })

  async function loadShipped(path: string, id: string): Promise<Puzzle> {
    const entry = (await loadShard(path)).puzzles.find((each) => each.id === id)
    if (!entry) throw new Error(`${path} has no puzzle ${id}.`)
    const { groups, redHerrings, falseGroup, theme } = entry
    return { groups, redHerrings, falseGroup, theme }
  }

  return {
    level: (level) => loadShipped(levelShardPath(level), String(level)),
    async daily(date) {
      const number = dailyNumber(date)
      if (number > SHIPPED_DAYS) return (await loadSeries(BANK_PATH)).laterDaily(number)
      return loadShipped(dailyShardPath(date), dateOfDaily(number))
    },
    endless: async (number, series = 1) =>
      (await loadSeries(series === 1 ? FIRST_BANK_PATH : BANK_PATH)).endless(number),
  }
}
