import type { Dictionary } from '@lexicade/word-data/dictionary'
import { GROUP_SIZE, PUZZLE_LIMITS } from '@lexicade/word-data/puzzle'
import type { Bank, Category } from '../../src/content/bank.ts'
import { singular, wordsOfText } from '../../src/rules/generator/fairness.ts'
import type { SourceCategory } from './bank-source.ts'
import { type KindContext, type KindRules, rulesOfKind } from './category-kinds.ts'

/** Longer words would be too small to read on a phone. */
const MAX_WORD_LENGTH = 12
/** Words that a clue may share with its title without giving anything away. */
const SMALL_WORDS = new Set(
  wordsOfText(
    'a an the of in on at to for from by with and or it is are be as up out off you can that they one not no all ' +
      'its like each first last letter word something thing same',
  ),
)

/** A word of the bank, with its inflections worked out once for every category that tries it. */
interface Entry {
  readonly word: string
  readonly stem: string
  readonly plural: string
}

function repeatsIn(items: readonly string[]): string[] {
  return items.filter((item, at) => items.indexOf(item) !== at)
}

function findProblems(source: SourceCategory, rules: KindRules): string[] {
  const words = source.members.map(({ word }) => word)
  const answers =
    rules.style === 'wordplay' ? source.members.flatMap(({ answer }) => answer ?? []) : []
  const titleWords = wordsOfText(source.title)
  const secrets = new Set([...titleWords, ...words.map(singular)])
  const leaks = wordsOfText(source.clue).filter(
    (word) => secrets.has(word) && !SMALL_WORDS.has(word),
  )
  return [
    ...(words.length < GROUP_SIZE ? [`needs ${GROUP_SIZE} members`] : []),
    ...(source.title.length > PUZZLE_LIMITS.title ? ['the title is too long'] : []),
    ...repeatsIn(words).map((word) => `${word} is listed twice`),
    ...repeatsIn(answers).map((answer) => `${answer} is disguised twice`),
    ...words
      .filter((word) => titleWords.includes(singular(word)))
      .map((word) => `${word} is in the title`),
    ...words
      .filter((word) => word.split(' ').some((part) => part.length > MAX_WORD_LENGTH))
      .map((word) => `${word} is too long`),
    ...source.members
      .filter((member) => !rules.holds(member))
      .map(({ word }) => `${word} breaks the rule`),
    ...leaks.map((word) => `the clue gives away ${word}`),
  ].map((problem) => `${source.id}: ${problem}.`)
}

function compileCategory(source: SourceCategory, rules: KindRules, vocabulary: Entry[]): Category {
  const { id, title, clue, difficulty } = source
  const members = source.members.map(({ word }) => word)
  const stems = new Set(members.map(singular))
  // BOOTS fits wherever BOOT does, although not well enough to be a red herring.
  const isInflection = ({ stem, plural }: Entry): boolean =>
    rules.style !== 'wordplay' && (stems.has(stem) || Boolean(rules.fit(stem) ?? rules.fit(plural)))
  const fits = vocabulary
    .filter(
      (entry) => (rules.fit(entry.word) ?? isInflection(entry)) && !members.includes(entry.word),
    )
    .map(({ word }) => ({ word, fit: rules.fit(word) ?? 'barely' }))
  const readings = source.members.flatMap((member) => {
    const reading = rules.explain(member)
    return reading ? [[member.word, reading] as const] : []
  })
  return {
    id,
    title,
    clue,
    difficulty,
    style: rules.style,
    families: [...source.families, ...(rules.family ? [rules.family] : [])],
    members,
    readings: readings.length > 0 ? Object.fromEntries(readings) : undefined,
    alsoFits: fits.filter(({ fit }) => fit === 'well').map(({ word }) => word),
    barelyFits: fits.filter(({ fit }) => fit === 'barely').map(({ word }) => word),
  }
}

function createContext(sources: readonly SourceCategory[], dictionary: Dictionary): KindContext {
  return {
    dictionary,
    wordsOfFamily(family) {
      const found = sources.filter(
        ({ kind, families }) => kind === 'plain' && families.includes(family),
      )
      if (found.length === 0) throw new Error(`No plain category is in the family “${family}”.`)
      return found.flatMap(({ members }) => members.map(({ word }) => word))
    },
  }
}

/** Checks the source, and works out every category that each of its words could fit. */
export function compileBank(sources: readonly SourceCategory[], dictionary: Dictionary): Bank {
  const context = createContext(sources, dictionary)
  const entries = sources.map((source) => ({ source, rules: rulesOfKind(source, context) }))
  const ids = sources.map(({ id }) => id)
  const problems = [
    ...repeatsIn(ids).map((id) => `${id}: the id is taken.`),
    ...entries.flatMap(({ source, rules }) => findProblems(source, rules)),
  ]
  if (problems.length > 0) throw new Error(`The bank has faults:\n${problems.join('\n')}`)

  const vocabulary = [...new Set(sources.flatMap(({ members }) => members.map(({ word }) => word)))]
    .toSorted()
    .map((word) => ({ word, stem: singular(word), plural: `${word}S` }))
  return {
    version: 1,
    categories: entries.map(({ source, rules }) => compileCategory(source, rules, vocabulary)),
  }
}
