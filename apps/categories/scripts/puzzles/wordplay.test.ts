import { describe, expect, it } from 'vitest'
import { DISGUISES, fillBlank, respace } from './wordplay.ts'

describe('wordplay', () => {
  it.each([
    ['hides', 'SCOWL', 'COW', 'CROW', 'sCOWl'],
    ['starts', 'RATIO', 'RAT', 'CRATE', 'RATio'],
    ['ends', 'MURMUR', 'MUR', 'MURAL', 'murMUR'],
    ['anagram', 'LUMP', 'PLUM', 'PLUMP', 'LUMP → PLUM'],
    ['reversed', 'FLOW', 'WOLF', 'FOWL', 'FLOW → WOLF'],
    ['added-first', 'FARM', 'ARM', 'ARMY', 'FARM → ARM'],
    ['added-last', 'ARMY', 'ARM', 'FARM', 'ARMY → ARM'],
    ['dropped-first', 'EACH', 'PEACH', 'ACH', 'EACH → PEACH'],
    ['dropped-last', 'CAME', 'CAMEL', 'CAM', 'CAME → CAMEL'],
    ['changed-first', 'DEMON', 'LEMON', 'LEMUR', 'DEMON → LEMON'],
  ])('%s: %s disguises %s, but %s does not', (kind, tile, answer, nearMiss, explanation) => {
    const { disguises, explain } = DISGUISES[kind]
    expect([tile, nearMiss, answer].map((word) => disguises(word, answer))).toEqual([
      true,
      false,
      false,
    ])
    expect(explain(tile, answer)).toBe(explanation)
  })

  it('writes compounds together or apart', () => {
    expect(fillBlank(respace('___BALL', ' '), 'BEACH')).toBe('BEACH BALL')
    expect(fillBlank(respace('HOT ___', ''), 'LINE')).toBe('HOTLINE')
  })
})
