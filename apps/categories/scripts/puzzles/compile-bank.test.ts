import { createDictionary } from '@lexicade/word-data/dictionary'
import { describe, expect, it } from 'vitest'
import { parseBankSource } from './bank-source.ts'
import { compileBank } from './compile-bank.ts'

const dictionary = createDictionary([
  'football',
  'snowball',
  'meatball',
  'eyeball',
  { word: 'puffball', commonness: 'rare' },
])
const PLAIN = 'odd | 1 | odds | Oddments | Whatever | eye puff cue crate plum peach'
const compile = (...lines) => compileBank(parseBankSource(lines.join('\n'), 'test.txt'), dictionary)
const last = (...lines) => compile(`${PLAIN} |`, ...lines).categories.at(-1)

describe('compiling the bank', () => {
  it('finds the compounds that other words make, and spells out each member', () => {
    expect(
      last('[compound]', 'ball | 3 | | ___BALL | Round | foot snow meat beach+ | cue'),
    ).toMatchObject({
      style: 'wordplay',
      alsoFits: ['CUE', 'EYE'],
      barelyFits: ['PUFF'],
      readings: { FOOT: 'FOOTBALL', BEACH: 'BEACH BALL' },
    })
  })

  it('finds other words that play the same trick, on listed answers or a family’s', () => {
    const members = 'scowl=cow vacation=cat paper=ape spigot=pig'
    expect(last('[hides]', `zoo | 4 | | Zoo | Peer in | ${members} | rat`).barelyFits).toEqual([
      'CRATE',
    ])
    expect(
      compile(`${PLAIN} impeach |`, '[hides]', `zoo | 4 | | Zoo | Peer in | ${members} | @odds`)
        .categories[1].barelyFits,
    ).toEqual(['IMPEACH'])
  })

  it('keeps listed fits apart from bare ones, and lets plurals follow', () => {
    expect(
      last('face | 1 | | Looks | Mirror | eyes ears nose chin | puff ~plum unused'),
    ).toMatchObject({
      alsoFits: ['PUFF'],
      barelyFits: ['EYE', 'PLUM'],
    })
  })

  it('lets further patterns widen the fits', () => {
    const line = 'x | 4 | | Silent | Hush | knee knot knit knack | /^KN/ /^PL/'
    expect(last('[pattern]', line).barelyFits).toEqual(['PLUM'])
  })

  it.each([
    [
      '[hides]',
      'x | 4 | | Zoo | Peer in | scowl=cow crate=rat paper=ape pirate=rat |',
      'x: RAT is disguised twice.',
    ],
    [
      '[hides]',
      'x | 4 | | Zoo | Peer in | scowl=cow crate=rat paper=ape beard=bear |',
      'x: BEARD breaks the rule.',
    ],
    [
      '[compound]',
      'x | 3 | | ___BALL | Round | foot snow meat beach |',
      'x: BEACH breaks the rule.',
    ],
    [
      '[anagram]',
      'x | 4 | | Mixed | Stir | lump=plum cheap=peach mile=lime reap=pare pear=peer |',
      'x: PEAR breaks the rule.',
    ],
    [
      '[pattern]',
      'x | 4 | | Silent | Hush | knee knot knit kite | /^KN/',
      'x: KITE breaks the rule.',
    ],
    [
      '[plain]',
      'x | 1 | | Trees | Climb a tree | oak ash elm fir |',
      'x: the clue gives away TREE.',
    ],
    ['[plain]', 'x | 1 | | Trees | Climb | oak ash oak fir |', 'x: OAK is listed twice.'],
    ['[plain]', 'x | 1 | | Trees | Climb | oak ash |', 'x: needs 4 members.'],
    ['[plain]', 'odd | 1 | | Trees | Climb | oak ash elm fir |', 'odd: the id is taken.'],
    [
      '[plain]',
      'x | 5 | | Trees | Climb | oak ash elm fir |',
      'test.txt:3: the difficulty must be 1 to 4',
    ],
    ['[plain]', 'x | 1 | Trees | oak ash elm fir', 'test.txt:3: expected 7 fields, found 4.'],
    ['[plain]', 'x | 1 | | Trees | Climb | oak ash elm fir | @wood', 'in the family “wood”'],
    [
      '[riddle]',
      'x | 1 | | Trees | Climb | oak ash elm fir |',
      'no kind of category called “riddle”',
    ],
  ])('refuses %s %s', (heading, line, message) => {
    expect(() => last(heading, line)).toThrow(message)
  })
})
