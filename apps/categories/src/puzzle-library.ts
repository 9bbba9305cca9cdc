import type { IsoDate } from '@lexicade/engine-core/calendar'
import * as v from 'valibot'
import type { Puzzle } from './content/puzzle.ts'
import {
  dailyNumber,
  dailyShardPath,
  dateOfDaily,
  LEVEL_COUNT,
  levelShardPath,
} from './content/schedule.ts'
import { shardSchema } from './content/shard.ts'

/** Loads a file by its path below the site's base, such as `puzzles/levels-01.json`. */
export type FetchJson = (path: string) => Promise<unknown>

export interface PuzzleLibrary {
  /** Levels count from 1. */
  level(level: number): Promise<Puzzle>
  daily(date: IsoDate): Promise<Puzzle>
  /** Endless puzzles count from 1. */
  endless(number: number): Promise<Puzzle>
}

export function createPuzzleLibrary(fetchJson: FetchJson): PuzzleLibrary {
  async function shipped(path: string, id: string): Promise<Puzzle> {
    const entry = v.parse(shardSchema, await fetchJson(path)).puzzles.find((each) => each.id === id)
    if (!entry) throw new Error(`${path} has no puzzle ${id}.`)
    return { groups: entry.groups, redHerrings: entry.redHerrings }
  }
  const level = (number: number): Promise<Puzzle> => shipped(levelShardPath(number), String(number))
  return {
    level,
    daily: (date) => shipped(dailyShardPath(date), dateOfDaily(dailyNumber(date))),
    endless: (number) => level(((number - 1) % LEVEL_COUNT) + 1),
  }
}
