import { readDictionary } from '@lexicade/word-data/node'
import type { Level } from '../../src/content/level.ts'
import { typeInto } from '../../src/rules/given-letters.ts'
import { SHORTEST_WORD } from '../../src/rules/rating.ts'
import type { Drop } from '../../src/sim/drops.ts'
import { ruleFor } from '../../src/sim/word-rules.ts'

const LONGEST_WORD = 8

export const dictionary = await readDictionary()

export const isCommonWord = (word: string): boolean =>
  word.length >= SHORTEST_WORD && dictionary.isSuggestable(word)

const COMMON = [...dictionary.words()].filter(
  (word) => word.length <= LONGEST_WORD && isCommonWord(word),
)
const VERY_COMMON = COMMON.filter((word) => dictionary.commonness(word) === 'very-common')

export const wordsIn = (drops: readonly Drop[]): string[] =>
  drops.flatMap(({ line }) => line.text.trim().split(/ +/))

/** Whether a line's letters come from a rack or must fit a pattern. */
export function isGiven(level: Level, index: number): boolean {
  const { rack = level.rack, pattern } = ruleFor(level, index)
  return Boolean(rack ?? pattern)
}

/** The common words, in both cases, that a level allows as the line with this index. */
export function wordsFor(level: Level, index: number, longest: number): string[] {
  const isFree = !isGiven(level, index)
  const words = (isFree ? VERY_COMMON : COMMON)
    .filter(({ length }) => length <= longest)
    .flatMap((word) => [word, word.toUpperCase()])
  if (isFree) return words
  const earlier = Array.from({ length: index }, () => ({ tick: 0, line: { text: '', offset: 0 } }))
  const { pattern } = ruleFor(level, index)
  const typed = words.flatMap((word) => {
    if (pattern && pattern.length !== word.length) return []
    let text = ''
    for (const key of word) {
      const outcome = typeInto(level, earlier, text, key)
      if ('refusal' in outcome) return []
      text = outcome.text
    }
    return text.toLowerCase() === word.toLowerCase() ? [text] : []
  })
  return [...new Set(typed)]
}
