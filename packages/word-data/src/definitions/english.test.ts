import { describe, expect, it } from 'vitest'
import { readInflectedList } from '../../scripts/lists.ts'
import { readDefinitions, readDictionary } from '../dictionary/node.ts'

const dictionary = await readDictionary()
const { define } = readDefinitions()
const commonWords = [...dictionary.words()].filter((word) => dictionary.commonness(word) !== 'rare')
const definitions = (await Promise.all(commonWords.map(define))).filter(Boolean)

describe('the English definitions', () => {
  it('cover 95% of the common words', () => {
    expect(definitions.length / commonWords.length).toBeGreaterThanOrEqual(0.95)
  })

  it('show no blocked word and no sense marked as offensive', () => {
    const blocked = readInflectedList('blocked')
    const offensive = definitions
      .flatMap(({ senses }) => senses.map(({ base, text }) => `${base}: ${text}`))
      .filter(
        (text) =>
          /offensive (term|name)|ethnic slur/.test(text) ||
          text.split(/\W+/).some((word) => blocked.has(word)),
      )
    expect(offensive).toEqual([])
  })

  it.each([
    ['mice', 'mouse', 'rodents'],
    ['went', 'go', 'location'],
    ['was', 'was', '"be"'],
    ['the', 'the', 'particular'],
    ['seed', 'seed', 'plant'],
    ['vlogged', 'vlog', 'video'],
    ['ass', 'ass', 'donkey'],
  ])('explain "%s" by "%s"', async (word, base, text) => {
    expect((await define(word)).senses[0]).toMatchObject({
      base,
      text: expect.stringContaining(text),
    })
  })
})
