import type { LinkFormat } from '@lexicade/engine-core/link'
import * as v from 'valibot'

export const GROUP_COUNT = 4
export const GROUP_SIZE = 4

export const PUZZLE_LIMITS = {
  groups: GROUP_COUNT,
  wordsPerGroup: GROUP_SIZE,
  /** Characters on a tile. */
  word: 30,
  /** Characters in a puzzle's or a group's title. */
  title: 80,
  /** Characters in an author's name. */
  author: 40,
  /** Characters in a clue or an explanation. */
  note: 400,
  /** Puzzles in one file. */
  puzzles: 10_000,
} as const

export interface PuzzleGroup {
  title: string
  words: string[]
  /** A first hint, which does not give the title away. */
  clue?: string | undefined
  /** How the wordplay works, for the end screen. */
  explanation?: string | undefined
  /** The permanent id of its category in a bank. A maker's group has none. */
  category?: string | undefined
}

/** Four groups of four words, easiest first. A draft has this shape too, with gaps. */
export interface Puzzle {
  groups: PuzzleGroup[]
  /** What its maker calls it. A player sees this and the author before the first guess. */
  title?: string | undefined
  author?: string | undefined
  /** Words that are there to mislead. `decoy` is the title of the group that one seems to fit. */
  redHerrings?: { word: string; decoy: string }[] | undefined
  /** Four words that plainly go together as `title`, although each belongs to a different group. */
  falseGroup?: { title: string; words: string[] } | undefined
  /** What the board was composed around, such as a holiday. */
  theme?: string | undefined
}

function textSchema(name: string, limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(`A ${name} must be text.`),
    v.check((text) => text.trim() !== '', `A ${name} cannot be empty.`),
    v.check(
      (text) => Array.from(text.normalize()).length <= limit,
      ({ input }) => `The ${name} “${input}” is over ${limit} characters.`,
    ),
  )
}

const tileSchema = textSchema('tile', PUZZLE_LIMITS.word)
const titleSchema = textSchema('title', PUZZLE_LIMITS.title)

const groupSchema = v.pipe(
  v.object({
    title: titleSchema,
    words: v.array(tileSchema),
    clue: v.optional(textSchema('clue', PUZZLE_LIMITS.note)),
    explanation: v.optional(textSchema('note', PUZZLE_LIMITS.note)),
    category: v.optional(v.string()),
  }),
  v.check(
    ({ words }) => words.length === GROUP_SIZE,
    ({ input }) => `“${input.title}” has ${input.words.length} words, and needs ${GROUP_SIZE}.`,
  ),
)

function repeatedWord(groups: readonly PuzzleGroup[]): string | undefined {
  const words = groups.flatMap((group) => group.words)
  const keys = words.map((word) => word.trim().normalize().toUpperCase())
  return words[keys.findIndex((key, at) => keys.indexOf(key) !== at)]
}

/** A puzzle that can be played, as a link or a shipped file holds it. */
export const puzzleSchema: v.GenericSchema<Puzzle> = v.object({
  groups: v.pipe(
    v.array(groupSchema),
    v.length(GROUP_COUNT, `A puzzle needs ${GROUP_COUNT} groups.`),
    v.check(
      (groups) => repeatedWord(groups) === undefined,
      ({ input }) => `“${repeatedWord(input)}” is on the board twice.`,
    ),
  ),
  title: v.optional(titleSchema),
  author: v.optional(textSchema('name', PUZZLE_LIMITS.author)),
  redHerrings: v.optional(v.array(v.object({ word: tileSchema, decoy: titleSchema }))),
  falseGroup: v.optional(v.object({ title: titleSchema, words: v.array(tileSchema) })),
  theme: v.optional(titleSchema),
})

export const puzzleLink: LinkFormat<Puzzle> = {
  kind: 'puzzle',
  version: 1,
  schema: puzzleSchema,
  maxBytes: 20_000,
}
