import { describe, expect, test } from 'vitest'
import { choosePictures } from '../../scripts/choose-pictures.ts'
import descriptions from './descriptions.json' with { type: 'json' }
import everydayWords from './everyday-words.json' with { type: 'json' }
import keywords from './keywords.generated.json' with { type: 'json' }
import {
  isShippedPicture,
  PICTURE_NAMES,
  searchPictures,
  suggestPicture,
} from './picture-search.ts'
import { describePicture, pictureUrl } from './pictures.ts'

describe('the set', () => {
  test('has 1,000 pictures or more, as the picture-index script would choose them', () => {
    expect(PICTURE_NAMES.length).toBeGreaterThanOrEqual(1000)
    expect(keywords).toEqual(choosePictures())
  })

  test('has every picture that is described or suggested', () => {
    const named = Object.keys({ ...descriptions, ...everydayWords })
    expect(named.filter((name) => !isShippedPicture(name))).toEqual([])
  })

  test('gives no word two pictures', () => {
    const words = Object.values(everydayWords).flatMap((list) => list.split(', '))
    expect(words.filter((word, index) => words.indexOf(word) < index)).toEqual([])
  })

  test.each(['gun', 'sword', 'bomb', 'beer', 'wine', 'cigarette', 'poo', 'sexy', 'skin tone'])(
    'has nothing for “%s”',
    (word) => {
      expect(suggestPicture(word)).toBeUndefined()
      const whole = new RegExp(`\\b${word}\\b`)
      expect(Object.entries(keywords).filter((entry) => whole.test(entry.join(' ')))).toEqual([])
    },
  )
})

describe('pictureUrl', () => {
  test('gives every shipped picture an address beside the page', () => {
    for (const name of PICTURE_NAMES) expect(pictureUrl(name)).toBe(`pictures/${name}.svg`)
  })

  test('leaves a teacher’s own picture as it is', () => {
    expect(pictureUrl('data:image/webp;base64,AB+/9=')).toBe('data:image/webp;base64,AB+/9=')
  })

  test.each(['', '../icon', '//x/y', 'https://x/y.png', 'cat.svg', 'data:image/svg+xml;base64,AA'])(
    'makes no address of “%s”',
    (picture) => expect(pictureUrl(picture)).toBeUndefined(),
  )
})

test('a name that every object has is not a picture', () => {
  expect(isShippedPicture('constructor')).toBe(false)
  expect(describePicture('constructor')).toBeUndefined()
})

describe('suggestPicture', () => {
  test.each([
    ['An Apple ', 'red-apple'],
    ['the buses', 'bus'],
    ['strawberries', 'strawberry'],
    ['tomatoes', 'tomato'],
    ['knives', 'kitchen-knife'],
    ['a pair of socks', 'socks'],
    ['T-shirt', 't-shirt'],
    ['three o’clock', 'three-oclock'],
    ['to swim', 'person-swimming'],
    ['swim', 'person-swimming'],
    ['a fly', 'fly'],
    ['to fly', 'airplane'],
    ['fly (v.)', 'airplane'],
    ['lorry', 'articulated-lorry'],
    ['aeroplane', 'airplane'],
    ['Mum', 'woman'],
    ['cricket', 'cricket-game'],
  ])('shows “%s” as %s', (word, name) => expect(suggestPicture(word)).toBe(name))

  test.each(['', 'to book', 'to watch', 'a run', 'glass', 'table', 'bank (of a river)', 'his'])(
    'has no picture for “%s”',
    (word) => expect(suggestPicture(word)).toBeUndefined(),
  )
})

describe('searchPictures', () => {
  test('puts a word’s own picture first, then names, then keywords', () => {
    const found = searchPictures('dogs')
    expect(found[0]).toBe('dog')
    expect(found.indexOf('guide-dog')).toBeLessThan(found.indexOf('poodle'))
  })

  test('finds a word as it is being typed, and needs every word', () => {
    expect(searchPictures('eleph')[0]).toBe('elephant')
    expect(searchPictures('apple green')).toEqual(['green-apple'])
    expect(searchPictures('qqq')).toEqual([])
    expect(searchPictures(' ')).toEqual(PICTURE_NAMES)
  })
})
