import { basename } from 'node:path'
import type { ContentReader, GameContent } from '@lexicade/config/content-reader'
import { decodeLink, encodeLink } from '@lexicade/engine-core/link'
import { countOf } from '@lexicade/engine-core/wording'
import { ReadError } from '@lexicade/word-data/file-limits'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { loadMaterial } from '@lexicade/word-data/open-material'
import { GROUP_COUNT, GROUP_SIZE, puzzleLink, type Puzzle } from '@lexicade/word-data/puzzle'
import { readLesson } from '@lexicade/word-data/read-lesson'
import { readMaterial, type ReadOptions } from '@lexicade/word-data/read-material'
import { previewPuzzles, readPuzzles } from '@lexicade/word-data/read-puzzles'
import { readInput } from '../read-input.ts'
import { readNoting } from '../reading-command.ts'
import type { ContentEntry } from './schema.ts'

const PUZZLE_GAME = 'categories'
const SHARED_LINK = /#(?:list|lesson|ready|puzzle)=\d+\.[\w-]+/g

/** A list or lesson, for every game that can play it, or else something for one game. */
export type Content = Pick<GameContent, 'title' | 'note' | 'parts'> &
  ({ material: Material } | { game: string; fragment: string })

function materialContent(material: Material): Content {
  const parts = isWordList(material)
    ? material.entries.map(({ term }) => term)
    : material.questions.map(({ prompt }) => prompt)
  const note = countOf(parts.length, isWordList(material) ? 'word' : 'question')
  return { title: material.title, note, parts, material }
}

/** An untitled puzzle stays so: a group's title would give an answer away. */
async function puzzleContent(puzzle: Puzzle): Promise<Content> {
  return {
    title: puzzle.title ?? '',
    note: 'Puzzle',
    parts: puzzle.groups.flatMap(({ words }) => words),
    game: PUZZLE_GAME,
    fragment: await encodeLink(puzzleLink, puzzle),
  }
}

/** A list or lesson may mention a link, so a file is one of links only if half its lines are. */
function findLinks(text: string): string[] {
  const links = text.match(SHARED_LINK) ?? []
  const lines = text.match(/\S.*/g) ?? []
  return links.length * 2 >= lines.length && !/^\s*\{/.test(text) ? [...new Set(links)] : []
}

async function readLink(fragment: string): Promise<Content> {
  const puzzle = await decodeLink(puzzleLink, fragment)
  return puzzle ? puzzleContent(puzzle) : materialContent(await loadMaterial(fragment))
}

function unlessRefused(error: unknown): undefined {
  if (!(error instanceof ReadError)) throw error
}

/**
 * Four lines such as "Fruit: apple, pear, plum, fig" also read as terms and meanings. They count as
 * a puzzle even with a word missing, so that the fault is reported and not published as a list.
 */
async function holdsPuzzles(bytes: Uint8Array, options: ReadOptions): Promise<boolean> {
  const reading = await readMaterial(bytes, options).catch(unlessRefused)
  if (reading && (reading.format !== 'terms' || reading.table?.header !== undefined)) return false
  const preview = await previewPuzzles(bytes, options).catch(unlessRefused)
  const isNearlyWhole = ({ groups }: Puzzle): boolean =>
    groups.filter(({ words }) => words.length === GROUP_SIZE).length >= GROUP_COUNT - 1
  return preview?.puzzles.some((puzzle) => !reading || isNearlyWhole(puzzle)) ?? false
}

/** All that one file holds, in any format that the sites import, or as links that were shared. */
export async function readContent(
  { file, kind, choose }: ContentEntry,
  readers: ReadonlyMap<string, ContentReader>,
  warn: (line: string) => void,
): Promise<Content[]> {
  const bytes = await readInput(file)
  const text = new TextDecoder().decode(bytes)
  const found = await Promise.all(findLinks(text).map(readLink))
  for (const [game, read] of readers) {
    found.push(...(await read(text)).map((content) => ({ ...content, game })))
  }
  if (found.length > 0) return found

  const options = { name: basename(file), decisions: choose }
  if (kind === 'lesson') {
    return [materialContent((await readNoting(readLesson, bytes, options, warn)).lesson)]
  }
  if (kind ? kind === 'puzzles' : await holdsPuzzles(bytes, options)) {
    const { puzzles } = await readNoting(readPuzzles, bytes, options, warn)
    return Promise.all(puzzles.map(puzzleContent))
  }
  const { material } = await readNoting(readMaterial, bytes, options, warn)
  if (kind === 'list' && !isWordList(material)) {
    throw new Error('This file holds questions, not a word list.')
  }
  return [materialContent(material)]
}
