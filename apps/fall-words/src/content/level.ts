import * as v from 'valibot'
import { MAX_LETTERS, type Drop } from '../sim/drops.ts'
import { elementSchema, type LevelElement } from '../sim/elements.ts'
import { lineSchema } from '../sim/line.ts'
import { penSchema } from '../sim/stroke.ts'
import { MAX_WORD_RULES, rackSchema, wordRuleSchema } from '../sim/word-rules.ts'

export const MAX_ELEMENTS = 200
export const LONGEST_NAME = 40
export const LONGEST_HINT = 160

function letterCount(name: string): v.GenericSchema<number> {
  const message = `A level’s ${name} must be from 1 to ${MAX_LETTERS} letters.`
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(1, message),
    v.maxValue(MAX_LETTERS, message),
  )
}

function text(name: string, longest: number): v.GenericSchema<string> {
  const message = `A level’s ${name} must be text of at most ${longest} characters.`
  return v.pipe(v.string(message), v.maxLength(longest, message))
}

/** A level that may be unfinished, as the editor keeps it. */
export const draftSchema = v.object({
  /** Permanent: saves and links refer to it. */
  id: text('id', LONGEST_NAME),
  name: text('name', LONGEST_NAME),
  hint: text('hint', LONGEST_HINT),
  /** How many letters an attempt may drop. Spaces are free. */
  ink: letterCount('ink'),
  par: letterCount('par'),
  /** The offset at which the line first hangs. */
  start: lineSchema.entries.offset,
  elements: v.pipe(
    v.array(v.unknown()),
    v.maxLength(MAX_ELEMENTS, `A level can have at most ${MAX_ELEMENTS} elements.`),
    v.array(elementSchema),
  ),
  /** The only letters that may be typed, each once and in the case given, over all the words. */
  rack: v.optional(rackSchema),
  /** A rule for each line in turn. The last one holds for any further lines. */
  words: v.optional(
    v.pipe(
      v.array(wordRuleSchema),
      v.maxLength(MAX_WORD_RULES, `A level can have rules for at most ${MAX_WORD_RULES} words.`),
    ),
  ),
  /** With this, the player may draw one stroke. */
  pen: v.optional(penSchema),
  /** Words are dropped whole, and a win without real ones earns one star at most. */
  wholeWords: v.optional(v.boolean()),
})

/** A level that can be played and shared. */
export const levelSchema = v.pipe(
  draftSchema,
  v.check(({ par, ink }) => par <= ink, 'A level’s par cannot be more than its ink.'),
  v.check(
    ({ ink, words }) => (words?.[0]?.pattern?.length ?? 0) <= ink,
    'A level’s first pattern cannot be longer than its ink.',
  ),
  v.check(({ elements }) => elements.some(({ kind }) => kind === 'star'), 'A level needs a star.'),
)

export type Level = v.InferOutput<typeof levelSchema>

const NEWER_KINDS = ['switch', 'gate', 'zone', 'water', 'balloon']

/** Whether a level uses nothing that the first version of the format lacks. */
export function fitsVersion1({ elements, rack, words, pen, wholeWords }: Level): boolean {
  const isNewer = (element: LevelElement): boolean =>
    element.kind === 'star'
      ? Boolean(element.only ?? element.spell ?? element.order ?? element.radius)
      : NEWER_KINDS.includes(element.kind)
  return !(rack ?? words ?? pen ?? wholeWords) && !elements.some(isNewer)
}

/** One of the game's own levels, with a three-star win for the coach to show. */
export interface SolvedLevel extends Level {
  solution: Drop[]
  /** It brings in something new, so its hint is shown at once, as that of a chapter's first is. */
  teaches?: true
}

/** Every chapter after the first rates its levels by this rule. */
export function withWholeWords(levels: readonly SolvedLevel[]): readonly SolvedLevel[] {
  return levels.map((level) => ({ ...level, wholeWords: true }))
}
