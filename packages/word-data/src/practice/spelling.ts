import { foldText } from '../files/tidy-text.ts'
import { formsOf, tidyAnswer, withoutLead } from './forms.ts'

/** One letter of what was typed, or the place of one that was left out. */
export interface MarkedLetter {
  letter: string
  mark: 'right' | 'accent' | 'wrong' | 'missing'
}

export interface Spelling {
  /** `accents` is right but for its accents, and counts as right. */
  verdict: 'right' | 'accents' | 'near' | 'wrong'
  /** The nearest right spelling. */
  wanted: string
  letters: MarkedLetter[]
}

/** A near miss has at most this many wrong letters, and at most a third of its letters wrong. */
const MAX_SLIPS = 2

/** Those of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. */
const ACCENTS = /[\u0300-\u036f\u05b0-\u05c7\u064b-\u065f]/g

/** Made on first use, as it loads the browser's tables, which most first screens do without. */
let segmenter: Intl.Segmenter | undefined

/** The letters as a reader sees them: one with its accents, or an emoji, is one. */
export const lettersOf = (text: string): string[] =>
  Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment)

const fold = (letter: string): string =>
  foldText(letter.replace(/[ʻʼ´`]/, "'")).replace(/[-‐–]/, '')
const bare = (letter: string): string => fold(letter).normalize('NFD').replace(ACCENTS, '')

const countSlips = (letters: readonly MarkedLetter[]): number =>
  letters.filter(({ mark }) => mark === 'wrong' || mark === 'missing').length

/** The alignment with the fewest edits (Levenshtein), as marks on the typed letters. */
function align(typed: readonly string[], wanted: readonly string[]): MarkedLetter[] {
  const missing: MarkedLetter = { letter: '', mark: 'missing' }
  let row: MarkedLetter[][] = [[], ...wanted.map((_, at) => Array(at + 1).fill(missing))]
  for (const letter of typed) {
    const above = row
    const wrong: MarkedLetter = { letter, mark: 'wrong' }
    row = [[...(above[0] ?? []), wrong]]
    wanted.forEach((other, at) => {
      const mark = fold(letter) === fold(other) ? 'right' : 'accent'
      const ways = [
        [...(above[at] ?? []), bare(letter) === bare(other) ? { letter, mark } : wrong],
        [...(above[at + 1] ?? []), wrong],
        [...(row[at] ?? []), missing],
      ] as MarkedLetter[][]
      row.push(ways.reduce((best, way) => (countSlips(way) < countSlips(best) ? way : best)))
    })
  }
  return row.at(-1) ?? []
}

function compare(typed: string, wanted: string): Spelling {
  const letters = align(lettersOf(typed), lettersOf(wanted))
  const slips = countSlips(letters)
  const isNear = slips <= Math.min(MAX_SLIPS, lettersOf(wanted).length / 3)
  const hasAccentSlip = letters.some(({ mark }) => mark === 'accent')
  if (slips > 0) return { verdict: isNear ? 'near' : 'wrong', wanted, letters }
  return { verdict: hasAccentSlip ? 'accents' : 'right', wanted, letters }
}

function leniently(form: string): string[] {
  const unled = /^(to|an?|the) /i.test(form) ? withoutLead(form) : form
  return [form, unled, form.replace(/[,،，]/g, ''), form.replaceAll('ß', 'ss')]
}

/**
 * Marks what was typed against the nearest form of any of `terms`. It forgives case, outer spaces,
 * a closing mark, a space for a hyphen, ss for ß, and a comma or an English `to` or article left out.
 */
export function checkSpelling(typed: string, terms: readonly [string, ...string[]]): Spelling {
  const given = tidyAnswer(typed) || typed.trim()
  const forms = terms.flatMap((term) => {
    const own = formsOf(term).flatMap(leniently)
    return own.length > 0 ? own : [term]
  })
  const cost = ({ letters, verdict }: Spelling): number =>
    countSlips(letters) + Number(verdict === 'accents') / 2
  return [...new Set(forms)]
    .map((form) => compare(given, form))
    .reduce((best, each) => (cost(each) < cost(best) ? each : best))
}

export const isSpelledRight = ({ verdict }: Spelling): boolean =>
  verdict === 'right' || verdict === 'accents'
