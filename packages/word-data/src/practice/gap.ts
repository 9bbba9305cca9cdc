import type { Entry } from '../lists/word-list.ts'
import { formsOf, withoutLead } from './forms.ts'

export const BLANK = '____'

/** Scripts that put no spaces between words have no word boundaries to respect. */
const LETTER = String.raw`[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{M}\d]`
const ENDING = '(?:e?s|e?d|ing)?'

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
  for (const answer of example ? new Set([...forms.map(withoutLead), ...forms]) : []) {
    const pattern = `(?<!${LETTER})${asPattern(answer)}(?=${ENDING}(?!${LETTER}))`
    const text = example.replace(new RegExp(pattern, 'giu'), BLANK)
    if (text !== example && /\p{L}/u.test(text)) return { text, answer }
  }
  return undefined
}
