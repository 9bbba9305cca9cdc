import type { Random } from '@lexicade/engine-core/random'
import { foldText } from '../files/tidy-text.ts'
import type { Entry, WordList } from '../lists/word-list.ts'
import { leadOf, sensesOf } from './forms.ts'

export type Side = 'term' | 'meaning' | 'picture'

/** Which entries of a list could be mistaken for each other. Entries are named by their index. */
export interface Distractors {
  /** Whether the second could be a right answer to a question about the first. */
  clash(item: number, other: number): boolean
  has(item: number, side: Side): boolean
  /** Up to `count` wrong choices, the most plausible first, none of which clashes with another. */
  pick(item: number, side: Side, count: number, random: Random): number[]
  /** The terms that have exactly this entry's meaning, its own first. */
  synonyms(item: number): [string, ...string[]]
}

interface Profile {
  entry: Entry
  terms: string[]
  meanings: string[]
  /** The meaning's words, with a space on either side of each. */
  words: string
}

const overlap = (a: readonly string[], b: readonly string[]): boolean =>
  a.some((each) => b.includes(each))

/** Terms of one kind tend to share an article or `to`, an ending, a capital and a word count. */
function likeness(a: Entry, b: Entry): number {
  const same = (read: (term: string) => unknown): number => Number(read(a.term) === read(b.term))
  return (
    6 * Number(a.group !== undefined && a.group === b.group) +
    3 * same(leadOf) +
    2 * same((term) => /(ing|ly|ed|tion|[aei]r)$/.exec(term)?.[0]) +
    2 * same((term) => /^\p{Lu}/u.test(term)) +
    same((term) => term.includes(' '))
  )
}

/** Lets chance reorder entries that are about equally alike. */
const JITTER = 2

export function findDistractors({ entries, lang, meaningLang = lang }: WordList): Distractors {
  const profiles = entries.map((entry): Profile => {
    const meanings = sensesOf(entry.meaning)
    const words = ` ${meanings.join(' ').replace(/[^\p{L}\p{N}'-]+/gu, ' ')} `
    return { entry, terms: sensesOf(entry.term), meanings, words }
  })
  const at = (item: number): Profile => profiles[item] as Profile
  // In one language, “couch: a sofa” makes sofa a right answer too.
  const mentions = (a: Profile, b: Profile): boolean =>
    lang === meaningLang && b.terms.some((term) => a.words.includes(` ${term} `))

  function clash(item: number, other: number): boolean {
    const [a, b] = [at(item), at(other)]
    return (
      item === other ||
      overlap(a.terms, b.terms) ||
      overlap(a.meanings, b.meanings) ||
      (a.entry.picture !== undefined && a.entry.picture === b.entry.picture) ||
      mentions(a, b) ||
      mentions(b, a)
    )
  }

  const isUsable = (item: number, side: Side, other: number): boolean =>
    at(other).entry[side] !== undefined && !clash(item, other)

  return {
    clash,
    has: (item, side) => entries.some((_, other) => isUsable(item, side, other)),
    pick(item, side, count, random) {
      const ranked = [...entries.keys()]
        .filter((other) => isUsable(item, side, other))
        .map((other) => {
          return {
            other,
            rank: likeness(at(item).entry, at(other).entry) + random.float() * JITTER,
          }
        })
        .sort((a, b) => b.rank - a.rank)
      const picked: number[] = []
      for (const { other } of ranked) {
        if (picked.length < count && !picked.some((each) => clash(each, other))) picked.push(other)
      }
      return picked
    },
    synonyms(item) {
      const { term, meaning } = at(item).entry
      const alike = entries.filter(
        (other) => meaning && foldText(other.meaning ?? '') === foldText(meaning),
      )
      return [...new Set([term, ...alike.map((other) => other.term)])] as [string, ...string[]]
    },
  }
}
