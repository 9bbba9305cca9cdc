import type { Entry } from '../lists/word-list.ts'
import { formsOf, withoutLead } from './forms.ts'

export const BLANK = '____'

/** Scripts that put no space around a word, or join its particles to it. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
const LETTER = `(?![${UNSPACED.map((script) => `\\p{Script=${script}}`).join('')}])[\\p{L}\\p{M}\\d]`
/** The word as it stands is looked for first, so that `car` does not blank `cared` beside it. */
const ENDINGS = ['', '(?:e?s|e?d|ing)']

const asPattern = (text: string): string =>
  text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/['’]/g, "['’]")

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
  for (const ending of ENDINGS) {
    for (const answer of answers) {
      const pattern = `(?<!${LETTER})${asPattern(answer)}(?=${ending}(?!${LETTER}))`
      const text = example.replace(new RegExp(pattern, 'giu'), BLANK)
      if (text !== example && /\p{L}/u.test(text)) return { text, answer }
    }
  }
  return undefined
}

/** The meaning as a clue: with a blank wherever it would give its own term away. */
export function clueMeaningOf({ term, meaning }: Entry): string | undefined {
  return findGap({ term, example: meaning })?.text ?? meaning
}
