import * as v from 'valibot'

export const GROUP_COUNT = 4
export const GROUP_SIZE = 4
const MAX_TILE_LENGTH = 30
export const MAX_TITLE_LENGTH = 80
const MAX_NOTE_LENGTH = 400

export interface Group {
  readonly title: string
  /** Four tiles. */
  readonly words: readonly string[]
  /** A first hint, which does not give the title away. */
  readonly clue?: string | undefined
  /** How the wordplay works, for the end screen. */
  readonly explanation?: string | undefined
  /** The permanent id of the bank's category. A maker's group has none. */
  readonly category?: string | undefined
}

interface RedHerring {
  readonly word: string
  /** The title of the group that the word seems to fit, but does not belong to. */
  readonly decoy: string
}

export interface Puzzle {
  /** Four groups, easiest first. */
  readonly groups: readonly Group[]
  readonly redHerrings?: readonly RedHerring[] | undefined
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

const tileSchema = textSchema('tile', MAX_TILE_LENGTH)
const titleSchema = textSchema('title', MAX_TITLE_LENGTH)

const groupSchema = v.pipe(
  v.object({
    title: titleSchema,
    words: v.array(tileSchema),
    clue: v.optional(textSchema('clue', MAX_NOTE_LENGTH)),
    explanation: v.optional(textSchema('note', MAX_NOTE_LENGTH)),
    category: v.optional(v.string()),
  }),
  v.check(
    ({ words }) => words.length === GROUP_SIZE,
    ({ input }) => `“${input.title}” has ${input.words.length} words, and needs ${GROUP_SIZE}.`,
  ),
)

function repeatedWord(groups: readonly Group[]): string | undefined {
  const words = groups.flatMap((group) => group.words)
  const keys = words.map((word) => word.trim().normalize().toUpperCase())
  return words[keys.findIndex((key, at) => keys.indexOf(key) !== at)]
}

export const puzzleSchema: v.GenericSchema<Puzzle> = v.object({
  groups: v.pipe(
    v.array(groupSchema),
    v.length(GROUP_COUNT, `A puzzle needs ${GROUP_COUNT} groups.`),
    v.check(
      (groups) => repeatedWord(groups) === undefined,
      ({ input }) => `“${repeatedWord(input)}” is on the board twice.`,
    ),
  ),
  redHerrings: v.optional(v.array(v.object({ word: tileSchema, decoy: titleSchema }))),
})
