import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { readInflectedList } from '../../scripts/lists.ts'
import { DICTIONARY_PATHS, dictionaryPath, readDictionary } from './node.ts'

const v1 = await readDictionary()
const v2 = await readDictionary('english-v2')
const split = (words) => words.split(' ')

describe('english-v1', () => {
  it('is the default, and never changes, because daily puzzles are made from it', () => {
    expect(createHash('sha256').update(readFileSync(dictionaryPath)).digest('hex')).toBe(
      'd1eab767c339ab2c26afc4a35de9bddbdf09599e5dc1337e45a866f169de5334',
    )
    expect([...v1.words()]).toHaveLength(v1.size)
    expect(v1.has('dodgeball')).toBe(false)
  })
})

describe.each([
  ['english-v1', v1],
  ['english-v2', v2],
])('%s', (_name, dictionary) => {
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

describe('english-v2', () => {
  const blocked = readInflectedList('blocked')

  it.each([
    ['english-v2', '3798b40187941e52edc3319acf8a1b3bd443d71df39e3e250dbeb54ae64434d5'],
    ['english-v2-common', '676060f837e89047983a910d8feede30a182d3de012b4504d25f70b682559a50'],
  ])('never changes in %s, because daily puzzles are made from it', (name, checksum) => {
    expect(createHash('sha256').update(readFileSync(DICTIONARY_PATHS[name])).digest('hex')).toBe(
      checksum,
    )
  })

  it('accepts every word of english-v1 that is not blocked', () => {
    expect([...v1.words()].filter((word) => !v2.has(word) && !blocked.has(word))).toEqual([])
  })

  it.each([
    ['today', 'renewables dodgeball cheerleading handprint handprints biohazard woohoo'],
    ['long words', 'outsparkled overgarment reupholstered antismuggling microbrewing'],
    ['lookalikes of slurs', 'gypsum retardant spasticity secreting raccoons spoof midge'],
  ])('accepts %s', (_, words) => {
    expect(split(words).filter((word) => !v2.has(word))).toEqual([])
  })

  it('suggests everyday words', () => {
    const words = split('fridge fridges grandma swimsuit dodgeball meatballs backpack')
    expect(words.filter((word) => !v2.isSuggestable(word))).toEqual([])
  })

  it('does not suggest words and forms that no child would know', () => {
    const words = split('eigenvalue affidavit casseroled bloused awkwardest musics')
    expect(words.filter(v2.isSuggestable)).toEqual([])
  })

  it('refuses every blocked word, in every form', () => {
    const slurs = split('shit shitting shittiest spastic spastics cretins midget gypsies mammy')
    expect([...blocked]).toEqual(expect.arrayContaining(slurs))
    expect([...blocked].filter(v2.has)).toEqual([])
  })

  it('has a small first part, with exactly its words that are not rare', async () => {
    const common = await readDictionary('english-v2-common')
    const grade = (dictionary) => (word) =>
      `${word} ${dictionary.commonness(word)} ${dictionary.isSuggestable(word)}`
    const expected = [...v2.words()].filter((word) => v2.commonness(word) !== 'rare')
    expect([...common.words()].map(grade(common)).join()).toBe(expected.map(grade(v2)).join())
    expect(readFileSync(DICTIONARY_PATHS['english-v2-common']).length).toBeLessThan(70_000)
  })
})
