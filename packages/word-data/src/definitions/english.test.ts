import { describe, expect, it } from 'vitest'
import { readInflectedList, readSenseFixes } from '../../scripts/lists.ts'
import { parseMeanings, readMeanings } from '../../scripts/meanings.ts'
import { readDefinitions, readDictionary } from '../dictionary/node.ts'
import { READY_LESSONS } from '../ready/ready-lessons.ts'
import { MAX_SENSES, PARTS_OF_SPEECH } from './shard.ts'

const [v1, v2] = await Promise.all([readDictionary(), readDictionary('english-v2')])
const { define } = readDefinitions()
const meanings = readMeanings()
const isSuggestable = (word) => v1.isSuggestable(word) || v2.isSuggestable(word)
const candidates = [...new Set([...v1.words(), ...v2.words()])].filter(
  (word) => word.length <= 5 || v2.commonness(word) !== 'rare' || isSuggestable(word),
)
const senses = new Map()
for (const word of candidates) senses.set(word, (await define(word))?.senses ?? [])

/** Each `word: text` in which the text matches. */
const textsLike = (pattern, words) =>
  words.flatMap((word) =>
    senses.get(word).flatMap(({ text }) => (pattern.test(text) ? `${word}: ${text}` : [])),
  )

const EXPLICIT =
  /\b(?:erotic\w*|foreplay|genital\w*|intercourse|copulat\w+|orgasm|penis|vagina|masturbat\w+|offensive (?:term|name)|ethnic slur)\b/i
/** Wording that has no place beside a word which a game itself offers to a child. */
const UNFIT =
  /\b(?:seduc\w+|sexual(?:ly)? (?!reprod|fusion)|lust(?:ful)?\b|eskimo|gypsy|crippled|handicapped|retarded|insane|lunatic|savages?\b|very large person|marijuana|cocaine|heroin\b)/i

describe('the English definitions', () => {
  const suggestable = candidates.filter(isSuggestable)

  it('give a meaning to every word that either dictionary suggests', () => {
    expect(suggestable.filter((word) => senses.get(word).length === 0)).toEqual([])
  })

  it("give a learner's definition to every word that english-v2 suggests", () => {
    const isOurs = ({ base, text }) => meanings.get(base)?.senses.some((own) => own.text === text)
    const words = suggestable.filter(v2.isSuggestable)
    expect(words.filter((word) => !senses.get(word).every(isOurs))).toEqual([])
  })

  it('never begin a suggested form by pointing to a sense that is not shown', () => {
    const dangling = suggestable.filter((word) => {
      const [{ base, text }] = senses.get(word)
      const isLaterSense = meanings.get(base)?.senses.findIndex((own) => own.text === text) > 0
      return isLaterSense && /\b(?:this|these|such an?)\b/.test(text)
    })
    expect(dangling).toEqual([])
  })

  it("give a learner's definition to every one-word term of the ready lessons", async () => {
    const terms = READY_LESSONS.flatMap(({ material }) => material.entries ?? [])
      .map(({ term }) => term.toLowerCase())
      .filter((term) => /^[a-z]+$/.test(term))
    expect(terms.length).toBeGreaterThan(200)
    const definitions = await Promise.all(terms.map(define))
    expect(terms.filter((_, at) => !meanings.has(definitions[at]?.senses[0].base))).toEqual([])
  })

  it('show no blocked word and nothing explicit, for any word', () => {
    const blocked = readInflectedList('blocked')
    const hasBlocked = (text) => text.split(/\W+/).some((word) => blocked.has(word))
    expect(textsLike({ test: hasBlocked }, candidates)).toEqual([])
    expect(textsLike(EXPLICIT, candidates)).toEqual([])
  })

  it('show nothing sexual or demeaning for a word that a game may suggest', () => {
    expect(textsLike(UNFIT, suggestable)).toEqual([])
  })

  it('were built from the lists as they are now', async () => {
    const stale = []
    for (const [word, meaning] of meanings) {
      const shown = (await define(word))?.senses.map(({ text }) => text) ?? []
      const written = meaning.senses.slice(0, MAX_SENSES)
      // A pointer may stand for several senses, and push later ones out.
      if (written.some(({ base }) => base)) continue
      if (written.map(({ text }) => text).join() !== shown.join()) stale.push(word)
    }
    for (const { word, part, text } of readSenseFixes()) {
      const shown = (await define(word))?.senses.find(
        ({ base, partOfSpeech }) => base === word && partOfSpeech === PARTS_OF_SPEECH[part],
      )
      if (shown && shown.text !== text) stale.push(word)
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
    ['knockout', 'knockout', 'contest'],
    ['tiger', 'tiger', 'stripes'],
    ['kite', 'kite', 'toy'],
    ['plate', 'plate', 'dish'],
    ['otter', 'otter', 'swims'],
    ['table', 'table', 'furniture'],
    ['runner', 'runner', 'person who runs'],
    ['address', 'address', 'street'],
    ['flight', 'flight', 'plane'],
    ['pirate', 'pirate', 'ships'],
    ['plant', 'plant', 'leaves'],
    ['heart', 'heart', 'blood'],
    ['draw', 'draw', 'picture'],
    ['lorry', 'lorry', 'truck'],
    ['shop', 'shop', 'where you buy'],
    ['others', 'others', 'the rest'],
    ['lest', 'lest', 'so that'],
    ['gusted', 'gust', 'blow'],
    ['mice', 'mouse', 'long tail'],
    ['went', 'go', 'another place'],
    ['singed', 'singe', 'burn'],
    ['number', 'number', 'how many'],
    ['was', 'was', '"be"'],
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

describe('a list of meanings', () => {
  it('gives each spelling its forms, texts and pointers', () => {
    const meaning = {
      forms: ['sawn'],
      senses: [
        { part: 'v', base: 'see' },
        { part: 'n', text: 'a tool' },
      ],
    }
    expect([...parseMeanings(['saw/sawe(sawn) v>see|n a tool'])]).toEqual([
      ['saw', meaning],
      ['sawe', meaning],
    ])
  })

  it.each(['cat', 'cat a', 'cat x a pet', 'Cat n a pet', 'cat n a pet|', 'cat n a pet| v to purr'])(
    'refuses the line "%s"',
    (line) => expect(() => parseMeanings([line])).toThrow(line),
  )

  it('refuses two lines for one word', () => {
    expect(() => parseMeanings(['cat n a pet', 'cat v to purr'])).toThrow('"cat" has two lines')
  })
})
