import type { Entry } from '../lists/word-list.ts'
import { formsOf, withoutLead } from './forms.ts'

export const BLANK = '____'

/** Scripts that put no space around a word, or join its particles to it. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
const LETTER = `(?![${UNSPACED.map((script) => `\\p{Script=${script}}`).join('')}])[\\p{L}\\p{M}\\d]`
/** The word as it stands is looked for first, so that `car` does not blank `cared` beside it. */
const ENDINGS = ['', '(?:e?s|e?d|ing)']
// Made once: a pattern that names every letter takes milliseconds to compile.
const WORD_START = new RegExp(`(?<!${LETTER})`, 'uy')
const WORD_ENDS = ENDINGS.map((ending) => new RegExp(`${ending}(?!${LETTER})`, 'iuy'))

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at
  return pattern.test(text)
}

const asPattern = (text: string): string =>
  text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/['’]/g, "['’]")

function withBlanks(text: string, answer: string, wordEnd: RegExp): string {
  let [blanked, from] = ['', 0]
  // A lookahead, so that a match inside a longer word does not hide a true one that overlaps it.
  for (const { index, 1: found = '' } of text.matchAll(
    new RegExp(`(?=(${asPattern(answer)}))`, 'giu'),
  )) {
    const end = index + found.length
    if (index < from || !matchesAt(WORD_START, text, index) || !matchesAt(wordEnd, text, end))
      continue
    blanked += text.slice(from, index) + BLANK
    from = end
  }
  return blanked + text.slice(from)
}

export interface Gap {
  /** The example, with a blank wherever it has the term. An ending such as -s stays in view. */
  text: string
  /** The form of the term that fills it. */
  answer: string
}

/** `undefined` if the entry has no example, or one that does not hold its term. */
export function findGap({ term, example = '' }: Entry): Gap | undefined {
  const forms = formsOf(term)
  const answers = example ? [...new Set([...forms.map(withoutLead), ...forms])] : []
  for (const wordEnd of WORD_ENDS) {
    for (const answer of answers) {
      const text = withBlanks(example, answer, wordEnd)
      if (text !== example && /\p{L}/u.test(text)) return { text, answer }
    }
  }
  return undefined
}

/** The meaning as a clue: with a blank wherever it would give its own term away. */
export function clueMeaningOf({ term, meaning }: Entry): string | undefined {
  return findGap({ term, example: meaning })?.text ?? meaning
}
