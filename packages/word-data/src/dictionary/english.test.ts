import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { readInflectedList } from '../../scripts/lists.ts'
import { dictionaryPath, readDictionary } from './node.ts'

const dictionary = await readDictionary()
const split = (words) => words.split(' ')

describe('english-v1', () => {
  it('never changes, because daily puzzles are made from it', () => {
    expect(createHash('sha256').update(readFileSync(dictionaryPath)).digest('hex')).toBe(
      'd1eab767c339ab2c26afc4a35de9bddbdf09599e5dc1337e45a866f169de5334',
    )
  })

  it('holds 165,000 words or more in 330,000 bytes or fewer', () => {
    expect([...dictionary.words()]).toHaveLength(dictionary.size)
    expect(dictionary.size).toBeGreaterThanOrEqual(165_000)
    expect(readFileSync(dictionaryPath).length).toBeLessThanOrEqual(330_000)
  })

  it.each([
    ['both spellings', 'math maths color colour realize realise theater theatre gray grey'],
    ['inflections', 'mice went running happiest quizzes cafes'],
    ['modern words', 'internet app apps wifi vlogged chatbots emoji selfies quinoa ramen'],
    ['short game words', 'qi za xi qat cwm nth'],
    ['innocent words', 'welfare cockpit black fire weapon class spices japes hoe raccoon niggle'],
  ])('accepts %s', (_, words) => {
    expect(split(words).filter((word) => !dictionary.has(word))).toEqual([])
  })

  it.each([
    ['names', 'london paris james mary canada monday einstein'],
    ['abbreviations', 'csc hhd kb etc mph kcal'],
    ['Roman numerals and letters', 'ii iv xiv lx b x cs'],
  ])('refuses %s', (_, words) => {
    expect(split(words).filter(dictionary.has)).toEqual([])
  })

  it('refuses every blocked word, in every form', () => {
    const blocked = [...readInflectedList('blocked')]
    expect(blocked).toEqual(expect.arrayContaining(split('shit shits shitting shittiest')))
    expect(blocked.filter(dictionary.has)).toEqual([])
  })

  it('grades words by commonness', () => {
    expect(split('house walrus syzygy').map(dictionary.commonness)).toEqual(
      split('very-common common rare'),
    )
  })

  it('accepts, but never suggests, rare words and those unfit for a classroom', () => {
    const words = split('syzygy arvo awfuller sex killed heroin idiots damn vodka')
    expect(words.filter(dictionary.has)).toEqual(words)
    expect(words.filter(dictionary.isSuggestable)).toEqual([])
  })

  it('suggests innocent words that only look like unfit ones', () => {
    const words = split('butter title heroine grape assess hello skill drugstore balls')
    expect(words.filter(dictionary.isSuggestable)).toEqual(words)
  })
})
