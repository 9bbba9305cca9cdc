import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findDistractors } from './distractors.ts'
import { clueMeaningOf, findGap } from './gap.ts'
import { ACTIVITIES, formatRunOptions, splitRunOptions } from './run-options.ts'
import { checkSpelling, isSpelledRight } from './spelling.ts'

describe('a spelling', () => {
  const SIGNS = { right: '', accent: '^', wrong: '!', missing: '_' }
  const marked = (typed, term) => {
    const { verdict, letters } = checkSpelling(typed, [term])
    return [verdict, letters.map(({ letter, mark }) => letter + SIGNS[mark]).join('')]
  }

  test.each([
    [' KITCHEN. ', 'kitchen', 'right', 'KITCHEN'],
    ["don't", 'don’t', 'right', "don't"],
    ["don't", 'don´t', 'right', "don't"],
    ['t shirt', 'T-shirt', 'right', 't shirt'],
    ['gray', 'grey/gray', 'right', 'gray'],
    ['run', '(to) run', 'right', 'run'],
    ['run', 'to run', 'right', 'run'],
    ['Ça va', 'Ça va ?', 'right', 'Ça va'],
    ['你好', '你好（nǐ hǎo）。', 'right', '你好'],
    ['Yes please', 'Yes, please', 'right', 'Yes please'],
    ['der Hund', 'der Hund, -e', 'right', 'der Hund'],
    ['STRASSE', 'Straße', 'right', 'STRASSE'],
    ['km', 'km/h', 'wrong', 'km__'],
    ['كتاب', 'كِتَاب', 'accents', 'ك^ت^اب'],
    ['bano', 'baño', 'accents', 'ban^o'],
    ['kitchin', 'kitchen', 'near', 'kitchi!n'],
    ['kichen', 'kitchen', 'near', 'ki_chen'],
    ['bedd', 'bed', 'near', 'bed!d'],
    ['Hund', 'der Hund', 'wrong', '____Hund'],
    ['cat', 'dog', 'wrong', 'c!a!t!'],
  ])('“%s” for “%s” is %s', (typed, term, verdict, marks) => {
    expect(marked(typed, term)).toEqual([verdict, marks])
  })

  test('is right for any term, typed as it stands', () => {
    const term = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => text.trim() !== '')
    fc.assert(
      fc.property(term, (text) => {
        expect(isSpelledRight(checkSpelling(text, [text.trim()]))).toBe(true)
      }),
    )
  })
})

test.each([
  ['bed', 'The bed is in my bedroom.', 'The ____ is in my bedroom.'],
  ['to cook', 'She cooks well.', 'She ____s well.'],
  ['car', 'He cared for the car.', 'He cared for the ____.'],
  ['في', 'الفيل في الحديقة', 'الفيل ____ الحديقة'],
  ['café', 'Un café, merci.', 'Un ____, merci.'],
  ['猫', '我的猫很小。', '我的____很小。'],
  ['C++', 'I write C++ daily.', 'I write ____ daily.'],
  ['ha ha', 'Aha ha ha, she said.', 'Aha ____, she said.'],
  ['go', 'She went home.', undefined],
  ['Hello', 'Hello!', undefined],
])('the gap for “%s” in “%s”', (term, example, text) => {
  expect(findGap({ term, example })?.text).toBe(text)
})

describe('wrong choices', () => {
  const pick = (entries, count = 9, meaningLang = 'es') =>
    findDistractors({ title: 'T', lang: 'en', meaningLang, entries })
      .pick(0, 'term', count, createRandom(seedRandom(1)))
      .map((item) => entries[item].term)

  test('come from the same group, and then are of the same kind', () => {
    const entries = [
      { term: 'to run', group: 'Sport' },
      { term: 'Paris' },
      { term: 'to eat' },
      { term: 'to swim', group: 'Sport' },
      { term: 'a chair' },
    ]
    expect(pick(entries, 2)).toEqual(['to swim', 'to eat'])
  })

  test('are never a second right answer, nor the same as each other', () => {
    const entries = [
      { term: 'big', meaning: 'grande', picture: 'whale' },
      { term: 'large', meaning: 'amplio, Grande' },
      { term: 'Big', meaning: 'mayor' },
      { term: 'huge', meaning: 'enorme', picture: 'whale' },
      { term: 'small', meaning: 'pequeño' },
      { term: 'little', meaning: 'pequeño' },
    ]
    expect(pick(entries)).toEqual([expect.stringMatching(/small|little/)])
    const defined = [
      { term: 'couch', meaning: 'another word for a sofa' },
      { term: 'sofa', meaning: 'a long soft seat' },
      { term: 'bed', meaning: 'you sleep in it' },
    ]
    expect(pick(defined, 9, 'en')).toEqual(['bed'])
  })
})

test('only a term with the very same meaning may be spelled in another’s place', () => {
  const meanings = {
    ser: 'to be (always)',
    estar: 'to be (now)',
    coche: 'a car, a cab',
    auto: 'A car, a cab',
    taxi: 'a cab',
  }
  const entries = Object.entries(meanings).map(([term, meaning]) => ({ term, meaning }))
  const { synonyms } = findDistractors({ title: 'T', lang: 'es', meaningLang: 'en', entries })
  expect([0, 2].map(synonyms)).toEqual([['ser'], ['coche', 'auto']])
})

test('a meaning does not give its own term away', () => {
  expect(clueMeaningOf({ term: 'tooth', meaning: 'you bite with a tooth' })).toBe(
    'you bite with a ____',
  )
  expect(clueMeaningOf({ term: 'sofa', meaning: 'sofa' })).toBe('sofa')
})

describe('a link’s options', () => {
  test('come back as they went, even at the end of a sentence', () => {
    const options = fc.record(
      {
        mode: fc.constantFrom('test', 'projector'),
        activities: fc.subarray(ACTIVITIES, { minLength: 1, maxLength: 7 }),
        only: fc.array(fc.nat(499), { minLength: 1 }),
      },
      { requiredKeys: ['mode'] },
    )
    fc.assert(
      fc.property(options, (each) => {
        const link = `https://x.example/?a&b#ready=1.food${formatRunOptions(each)}).`
        expect(splitRunOptions(link)).toEqual(['https://x.example/?a&b#ready=1.food', each])
      }),
    )
  })

  test('refuse an activity that is cut short', () => {
    expect(() => splitRunOptions('#ready=1.food&do=meet.spe')).toThrow('“spe”')
  })
})
