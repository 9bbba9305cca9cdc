import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import type { Puzzle } from '@lexicade/word-data/puzzle'

type LineFile = 'composed-boards' | 'vetoed-categories' | 'daily-checksums'

const urlOf = (name: LineFile): URL => new URL(`../../src/content/${name}.txt`, import.meta.url)
const isComment = (line: string): boolean => line.startsWith('#')

function allLines(name: LineFile): string[] {
  const lines = readFileSync(urlOf(name), 'utf8').split('\n')
  return lines.map((line) => line.trim()).filter(Boolean)
}

/** A file's entries, one a line, without its comments. */
export function readEntries(name: LineFile): string[] {
  return allLines(name).filter((line) => !isComment(line))
}

/** Replaces a file's entries. Its comments stay, at the top. */
export function writeEntries(name: LineFile, entries: readonly string[]): void {
  writeFileSync(urlOf(name), `${[...allLines(name).filter(isComment), ...entries].join('\n')}\n`)
}

/** A daily's entry in `daily-checksums.txt`. It covers the tiles and titles, which a player's result rests on. */
export function checksumEntry(date: string, { groups }: Puzzle): string {
  const content = JSON.stringify(groups.map(({ title, words }) => [title, words]))
  return `${date} ${createHash('sha256').update(content).digest('hex').slice(0, 12)}`
}
