import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { Category } from '../../src/content/bank.ts'
import { type SourceCategory, type SourceMember, tileText } from './bank-source.ts'
import { type Disguise, DISGUISES, fillBlank, respace } from './wordplay.ts'

type Fit = 'well' | 'barely' | undefined

/** How to check a kind of category, and find the other words that fit it. */
export interface KindRules {
  readonly style: Category['style']
  /** An extra family, so that no board has two groups with the same kind of wordplay. */
  readonly family?: string
  fit(word: string): Fit
  /** Whether a member really does what the title says, as far as a program can tell. */
  holds(member: SourceMember): boolean
  explain(member: SourceMember): string | undefined
}

export interface KindContext {
  readonly dictionary: Dictionary
  /** The members of a family's plain categories. */
  wordsOfFamily(family: string): string[]
}

function expand(tokens: readonly string[], context: KindContext): string[] {
  return tokens.flatMap((token) =>
    token.startsWith('@') ? context.wordsOfFamily(token.slice(1)) : [tileText(token)],
  )
}

/** Meaning cannot be computed, so these fits are the ones that the source lists. */
function listed(
  style: Category['style'],
  { extras }: SourceCategory,
  context: KindContext,
): KindRules {
  const fitsBarely = (token: string): boolean => /^[~@]/.test(token)
  const well = new Set(extras.filter((token) => !fitsBarely(token)).map(tileText))
  const barelyTokens = extras.filter(fitsBarely).map((token) => token.replace('~', ''))
  const barely = new Set(expand(barelyTokens, context))
  return {
    style,
    fit(word) {
      if (well.has(word)) return 'well'
      return barely.has(word) ? 'barely' : undefined
    },
    holds: () => true,
    explain: ({ word, answer }) => answer && `${word} → ${answer}`,
  }
}

function compound(source: SourceCategory, context: KindContext): KindRules {
  const { dictionary } = context
  const phrases = listed('wordplay', source, context)
  const joinedTitle = respace(source.title, '')
  const isPhrase = ({ isSpaced }: SourceMember): boolean => isSpaced || source.title !== joinedTitle
  return {
    style: 'wordplay',
    family: 'compound',
    fit(word) {
      const joined = fillBlank(joinedTitle, word)
      if (dictionary.isSuggestable(joined)) return 'well'
      return phrases.fit(word) ?? (dictionary.has(joined) ? 'barely' : undefined)
    },
    holds: (member) => isPhrase(member) || dictionary.has(fillBlank(joinedTitle, member.word)),
    explain: (member) => fillBlank(respace(source.title, isPhrase(member) ? ' ' : ''), member.word),
  }
}

/** For these kinds, `extras` lists further answers. Any word that disguises an answer fits. */
function disguised(rule: Disguise, source: SourceCategory, context: KindContext): KindRules {
  const answers = new Set(source.members.flatMap(({ answer }) => answer ?? []))
  const furtherAnswers = expand(source.extras, context)
  return {
    style: 'wordplay',
    family: 'letters',
    fit(word) {
      const matches = (answer: string): boolean => rule.disguises(word, answer)
      return [...answers].some(matches) || furtherAnswers.some(matches) ? 'barely' : undefined
    },
    holds({ word, answer }) {
      if (answer === undefined || !rule.disguises(word, answer)) return false
      // An answer at either end of the word belongs in `starts` or `ends`, not in `hides`.
      return source.kind !== 'hides' || word.slice(1, -1).includes(answer)
    },
    explain: ({ word, answer }) => answer && rule.explain(word, answer),
  }
}

/** Members must match the first pattern. A word that matches any of them barely fits. */
function patterned({ extras }: SourceCategory): KindRules {
  const matches = (word: string, pattern = ''): boolean =>
    new RegExp(pattern.slice(1, -1)).test(word.replaceAll(/[^A-Z]/g, ''))
  return {
    style: 'wordplay',
    family: 'letters',
    fit: (word) => (extras.some((pattern) => matches(word, pattern)) ? 'barely' : undefined),
    holds: ({ word }) => matches(word, extras[0]),
    explain: () => undefined,
  }
}

export function rulesOfKind(source: SourceCategory, context: KindContext): KindRules {
  const { kind, id } = source
  if (kind === 'plain' || kind === 'lateral') return listed(kind, source, context)
  if (kind === 'sound' || kind === 'trick')
    return { ...listed('wordplay', source, context), family: 'letters' }
  if (kind === 'compound') return compound(source, context)
  if (kind === 'pattern') return patterned(source)
  const rule = DISGUISES[kind]
  if (!rule) throw new Error(`${id}: there is no kind of category called “${kind}”.`)
  return disguised(rule, source, context)
}
