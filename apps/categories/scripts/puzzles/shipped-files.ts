import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'
import { shardSchema } from '../../src/content/shard.ts'
import { SLOTS } from './catalogue.ts'

const SHARD_PATHS = [...new Set(SLOTS.map(({ path }) => path))]

export function publicFile(path: string): URL {
  return new URL(`../../public/${path}`, import.meta.url)
}

export function readPublicJson(path: string): unknown {
  return JSON.parse(readFileSync(publicFile(path), 'utf8'))
}

/** Every shipped puzzle, by level number or date. */
export function readShipped(): Map<string, Puzzle> {
  const entries = SHARD_PATHS.filter((path) => existsSync(publicFile(path))).flatMap((path) => {
    // Parsing would reorder the keys, and so rewrite files whose puzzles have not changed.
    const shard = readPublicJson(path)
    v.assert(shardSchema, shard)
    return shard.puzzles
  })
  return new Map(entries.map(({ id, ...puzzle }) => [id, puzzle]))
}

/** One entry a line keeps the files small and their diffs readable. */
export function writeList(path: string, name: string, entries: readonly unknown[]): void {
  const lines = entries.map((entry) => JSON.stringify(entry)).join(',\n')
  writeFileSync(publicFile(path), `{"version":1,"${name}":[\n${lines}\n]}\n`)
}

export function writeShipped(puzzles: ReadonlyMap<string, Puzzle>): void {
  for (const path of SHARD_PATHS) {
    const entries = SLOTS.filter((slot) => slot.path === path).map(({ id }) => ({
      id,
      ...puzzles.get(id),
    }))
    writeList(path, 'puzzles', entries)
  }
}
