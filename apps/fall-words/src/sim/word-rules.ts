import * as v from 'valibot'

export const MAX_WORD_RULES = 6
export const LONGEST_RACK = 12
export const LONGEST_PATTERN = 7
export const BLANK = '_'

export const rackSchema = v.pipe(
  v.string(),
  v.regex(/^[A-Za-z]{1,12}$/, `A rack holds from 1 to ${LONGEST_RACK} of the letters A to Z.`),
)

export const wordRuleSchema = v.object({
  /** Such as `_O__`: the word has this length, with these letters in these places. */
  pattern: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[A-Za-z_]{1,7}$/, `A pattern is from 1 to ${LONGEST_PATTERN} letters or blanks.`),
    ),
  ),
  /** This word's own letters, in place of the level's rack. */
  rack: v.optional(rackSchema),
  /** It falls as one body. */
  welded: v.optional(v.boolean()),
})

export type WordRule = v.InferOutput<typeof wordRuleSchema>

/** The rule for the line that is dropped after `dropped` others. The last rule repeats. */
export function ruleFor({ words }: { words?: readonly WordRule[] }, dropped: number): WordRule {
  return words?.[dropped] ?? words?.at(-1) ?? {}
}
