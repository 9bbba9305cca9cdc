import { describe, expect, it } from 'vitest'
import { readInflectedList, readUnfitSenses } from '../../scripts/lists.ts'
import { readDefinitions, readDictionary } from '../dictionary/node.ts'
import { PARTS_OF_SPEECH } from './shard.ts'

const dictionary = await readDictionary()
const { define } = readDefinitions()
const commonWords = [...dictionary.words()].filter((word) => dictionary.commonness(word) !== 'rare')
const definitions = (await Promise.all(commonWords.map(define))).filter(Boolean)

/** Wording that has no place beside a word which a game itself offers to a child. */
const UNFIT_TEXT =
  /\b(?:seduc\w+|erotic\w*|foreplay|genital\w*|intercourse|sexual(?:ly)? (?!reprod|fusion)|lust(?:ful)?\b|eskimo|gypsy|crippled|handicapped|retarded|insane|lunatic|savages?\b|very large person)/i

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

  it('show nothing sexual or demeaning for a word that a game may suggest', () => {
    const unfit = definitions
      .filter(({ word }) => dictionary.isSuggestable(word))
      .flatMap(({ word, senses }) => senses.map(({ text }) => `${word}: ${text}`))
      .filter((line) => UNFIT_TEXT.test(line.slice(line.indexOf(':'))))
    expect(unfit).toEqual([])
  })

  it('were built with every sense that the screening rewrote or dropped', async () => {
    const stale = []
    for (const [key, text] of readUnfitSenses()) {
      const [word, code] = key.split(' ')
      const shown = (await define(word))?.senses.find(
        ({ base, partOfSpeech }) => base === word && partOfSpeech === PARTS_OF_SPEECH[code],
      )
      if (shown && shown.text !== text) stale.push(key)
    }
    expect(stale).toEqual([])
  })

  it.each([
    ['hugging', 'hug', 'arms'],
    ['kissing', 'kiss', 'lips'],
    ['toying', 'toy', 'carelessly'],
    ['whale', 'whale', 'sea mammal'],
    ['disabled', 'disabled', 'everyday activities'],
    ['igloo', 'igloo', 'snow'],
    ['siren', 'siren', 'warning'],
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
