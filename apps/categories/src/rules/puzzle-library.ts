import { type IsoDate, isIsoDate } from '@lexicade/engine-core/calendar'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'
import {
  BANK_PATH,
  dailyNumber,
  dailyShardPath,
  dateOfDaily,
  LEVEL_COUNT,
  levelShardPath,
  SHIPPED_DAYS,
} from '../content/schedule.ts'
import { shardSchema } from '../content/shard.ts'
import type { Series } from './generator/series.ts'

/** Loads a file by its path below the site's base, such as `puzzles/levels-01.json`. */
type FetchJson = (path: string) => Promise<unknown>

export interface PuzzleLibrary {
  /** Levels count from 1. */
  level(level: number): Promise<Puzzle>
  daily(date: IsoDate): Promise<Puzzle>
  /** Endless puzzles count from 1. */
  endless(number: number): Promise<Puzzle>
}

/** Loads each path once, but forgets a failure, so that a player who was offline can try again. */
function loadOnce<Value>(load: (path: string) => Promise<Value>): (path: string) => Promise<Value> {
  const loads = new Map<string, Promise<Value>>()
  return (path) => {
    const loading =
      loads.get(path) ??
      load(path).catch((error: unknown) => {
        loads.delete(path)
        throw error
      })
    loads.set(path, loading)
    return loading
  }
}

const isCount = (number: number): boolean => Number.isSafeInteger(number) && number >= 1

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

  async function shipped(path: string, id: string): Promise<Puzzle> {
    const entry = (await loadShard(path)).puzzles.find((each) => each.id === id)
    if (!entry) throw new Error(`${path} has no puzzle ${id}.`)
    return { groups: entry.groups, redHerrings: entry.redHerrings }
  }

  return {
    async level(level) {
      if (!isCount(level) || level > LEVEL_COUNT) {
        throw new RangeError(`There is no level ${level}: they run from 1 to ${LEVEL_COUNT}.`)
      }
      return shipped(levelShardPath(level), String(level))
    },
    async daily(date) {
      if (!isIsoDate(date)) throw new RangeError(`“${date}” is not a date such as 2026-12-01.`)
      const number = dailyNumber(date)
      if (number > SHIPPED_DAYS) return (await loadSeries(BANK_PATH)).laterDaily(number)
      return shipped(dailyShardPath(date), dateOfDaily(number))
    },
    async endless(number) {
      if (!isCount(number)) throw new RangeError(`There is no endless puzzle ${number}.`)
      return (await loadSeries(BANK_PATH)).endless(number)
    },
  }
}
