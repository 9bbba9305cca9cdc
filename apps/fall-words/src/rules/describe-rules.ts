import { countOf } from '@lexicade/engine-core/wording'
import type { Level } from '../content/level.ts'
import { BLANK, type WordRule } from '../sim/word-rules.ts'
import { wholeSteps } from './stroke-editing.ts'

const PEN_NAMES = { platform: '', ice: ' of ice', spring: ' of spring' }
/** As many as a pattern has places. */
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh']

/** Letter by letter, as a screen reader should say it. */
export const spellOut = (letters: string): string => [...letters].join(', ')

type Write = typeof spellOut

/** A phrase for each run of a pattern's own letters. */
function describeGivens(pattern: string, write: Write): string[] {
  return [...pattern.matchAll(/[a-z]+/gi)].map(({ 0: run, index }) => {
    if (index === 0) return `begins with ${write(run)}`
    if (index + run.length === pattern.length) return `ends with ${write(run)}`
    return `has ${write(run)} ${run.length === 1 ? 'in' : 'from'} ${ORDINALS[index]} place`
  })
}

function describeLetters({ pattern, rack }: WordRule, write: Write): string[] {
  if (!pattern) return rack ? [`is made from ${write(rack)}`] : []
  if (!pattern.includes(BLANK)) return [`is ${write(pattern)}`]
  const length = `has ${countOf(pattern.length, 'letter')}`
  const givens = describeGivens(pattern, write)
  if (!rack) return [length, ...givens]
  if (givens.length === 0) return [`${length} from ${write(rack)}`]
  return [length, ...givens, `takes the rest from ${write(rack)}`]
}

/** The last rule holds for every later word too. */
function describeWord(rule: WordRule, at: number, rules: WordRule[], write: Write): string[] {
  const phrases = describeLetters(rule, write)
  if (rule.welded) phrases.push('falls in one piece')
  else if (rules[at - 1]?.welded) phrases.push('falls loose')
  else if (phrases.length === 0 && at > 0) phrases.push('is up to you')
  const repeating = at === 0 ? 'Each word' : 'The next'
  const subject = at < rules.length - 1 ? `The ${ORDINALS[at]} word` : repeating
  return phrases.length > 0 ? [`${subject} ${new Intl.ListFormat('en-GB').format(phrases)}.`] : []
}

/** A sentence for each rule that is particular to a level. */
export function describeRules(
  { rack, words = [], pen, wholeWords }: Pick<Level, 'rack' | 'words' | 'pen' | 'wholeWords'>,
  write = spellOut,
): string[] {
  return [
    ...(rack ? [`Use only the letters ${write(rack)}, each once.`] : []),
    ...words.flatMap((rule, at) => describeWord(rule, at, words, write)),
    ...(pen
      ? [
          `Draw one stroke${PEN_NAMES[pen.kind]}, up to ${wholeSteps(pen.length)} steps long, before you drop: press slash, then the arrows, and Space at each corner.`,
        ]
      : []),
    ...(wholeWords ? ['Only real words earn more than one star.'] : []),
  ]
}
