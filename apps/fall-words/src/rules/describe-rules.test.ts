import { expect, it } from 'vitest'
import { LEVELS } from '../content/levels.ts'
import { describeRules } from './describe-rules.ts'

it.each([
  [
    [{ pattern: '____' }, { pattern: '___' }],
    'The first word has 4 letters. The next has 3 letters.',
  ],
  [[{ pattern: '_AKE' }], 'Each word has 4 letters and ends with AKE.'],
  [[{ pattern: '_O_' }], 'Each word has 3 letters and has O in second place.'],
  [[{ pattern: 'WORD' }], 'Each word is WORD.'],
  [
    [{ pattern: 'K___', rack: 'CIK' }, {}],
    'The first word has 4 letters, begins with K and takes the rest from CIK. The next is up to you.',
  ],
  [
    [{ pattern: '___', rack: 'AMR', welded: true }, {}],
    'The first word has 3 letters from AMR and falls in one piece. The next falls loose.',
  ],
  [[{}], ''],
])('puts %j in plain words', (words, text) => {
  expect(describeRules({ words }, String).join(' ')).toBe(text)
})

it('spells letters out for a screen reader', () => {
  expect(describeRules({ words: [{ rack: 'GMU' }] })).toEqual(['Each word is made from G, M, U.'])
})

it('reads out no level’s blanks', () => {
  expect(LEVELS.flatMap((level) => describeRules(level, String)).join()).not.toContain('_')
})
