import { resultOf } from '@lexicade/classroom/tally'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isChain, lettersOf, spell } from '../board.ts'
import { firesOn, rowsToSpare } from '../fire.ts'
import { dictionary } from '../sample-round.ts'
import { findWords } from '../search.ts'
import { NOTHING, type } from '../selection.ts'
import { createListRules } from './list-rules.ts'
import { askedIn } from './list-state.ts'
import { startList } from './list-turn.ts'
import { judgeInList } from './list-verdict.ts'
import { createTerms } from './terms.ts'

const HARD = ['ox', 'Straße', 'l’œuf', 'cinq', 'quelqu’un', 'T-shirt', 'al lado de', 'a'.repeat(20)]

function open(entries, { hasFire = false, seed = 'seed', asked = entries.length } = {}) {
  const list = { title: 'List', lang: 'en', entries }
  const items = [...entries.keys()].slice(0, asked)
  const setup = { dictionary, terms: createTerms(list), items, hasFire }
  const step = createListRules(setup)
  const game = {
    setup,
    state: startList(setup, seed),
    act(action) {
      const { state, events } = step(game.state, action)
      game.state = state
      return events
    },
    spell: (word) => [...word].reduce((so, letter) => type(game.state.board, so, letter), NOTHING),
    type: (word) => game.act({ type: 'play', ...game.spell(word) }),
    answer: () => game.act({ type: 'play', path: game.state.answerPath }),
    snack(choice = 0) {
      const finds = findWords(dictionary, lettersOf(game.state.board), 'common')
      return game.act({ type: 'play', path: finds[choice % finds.length].path })
    },
  }
  return game
}

const termsOf = (...terms) => terms.map((term) => ({ term }))

test('the word that is asked for can be traced after any moves, and the list can be finished', () => {
  const term = fc.oneof(fc.constantFrom(...HARD), fc.stringMatching(/^[a-z]{2,20}$/))
  const move = fc.tuple(fc.constantFrom('answer', 'snack', 'snack', 'scramble', 'hint'), fc.nat())
  const terms = fc.array(term, { minLength: 1, maxLength: 8 })
  const moves = fc.array(move, { maxLength: 30, size: 'max' })
  fc.assert(
    fc.property(terms, moves, fc.boolean(), fc.string(), (words, steps, hasFire, seed) => {
      const game = open(termsOf(...words), { hasFire, seed })
      function expectPlanted() {
        const { board, answerPath, hint = [] } = game.state
        const { tiles } = game.setup.terms.of(askedIn(game.state))
        expect(isChain(answerPath)).toBe(true)
        expect(answerPath.map((cell) => board[cell].letter).join('')).toBe(tiles)
        expect(hint).toEqual(answerPath.slice(0, hint.length))
        expect(rowsToSpare(board)).toBeGreaterThan(hasFire ? 0 : 7)
      }
      for (const [kind, choice] of steps) {
        if (game.state.ending) break
        expectPlanted()
        if (kind in game) game[kind](choice)
        else game.act({ type: kind })
      }
      for (let left = words.length * 2; left > 0 && !game.state.ending; left--) {
        expectPlanted()
        game.answer()
      }
      expect(game.state.ending).toBe('finished')
      expect(resultOf(game.state.tally)).toHaveLength(words.length)
    }),
    { numRuns: 60 },
  )
})

test('most of the tiles that turn over for a new word are not part of it', () => {
  const game = open(termsOf(...'kitchen bathroom wardrobe fridge upstairs behind shelf'.split(' ')))
  const turned = []
  while (game.state.tally.queue.length > 1) {
    const before = new Map(game.state.board.map(({ id, letter }) => [id, letter]))
    game.answer()
    game.state.board.forEach(({ id, letter }, cell) => {
      if ((before.get(id) ?? letter) !== letter) turned.push(game.state.answerPath.includes(cell))
    })
  }
  expect(turned.filter(Boolean).length / turned.length).toBeLessThan(0.4)
})

test.each([
  ['kitchin', 'misspelling', 'kitchin'],
  ['oven', 'other-term', 'oven'],
  ['galley', 'synonym', undefined],
  ['kitche', 'unfinished', undefined],
  ['kitten', 'off-board', undefined],
  ['zzzz', undefined, undefined],
])('asked for “kitchen”, %s is refused as %s', (word, reason, given) => {
  const entries = [
    { term: 'kitchen', meaning: 'cocina' },
    { term: 'galley', meaning: 'cocina' },
    { term: 'oven', meaning: 'horno' },
  ]
  const game = open(entries, { asked: 1 })
  expect(game.type(word)).toMatchObject([{ type: 'refused', reason }])
  game.type('kitchen')
  expect(game.state.tally.queue).toEqual(given ? [0] : [])
  expect(game.state.tally.results).toEqual([{ item: 0, isRight: !given, hints: 0, given }])
})

test.each([
  ['grey/gray', 'gray'],
  ['to run', 'run'],
  ['cinq', 'cinq'],
  ['Straße', 'strasse'],
  ['ox', 'ox'],
])('%s is answered by typing %s', (term, word) => {
  expect(open(termsOf(term)).type(word)).toContainEqual({ type: 'answered', item: 0, streak: 1 })
})

test('another English word scores, and is no miss', () => {
  const game = open(termsOf('lavavajillas'))
  expect(game.snack()[0].points).toBe(game.state.score)
  expect(game.state.tally).toEqual({ queue: [0], again: [], results: [] })
})

test('hints give the first letter and then the path, which makes the word return', () => {
  const game = open(termsOf('baño'))
  const hints = [1, 2, 3].map(() => game.act({ type: 'hint' })[0].word)
  expect([hints, spell(game.state.board, game.state.hint)]).toEqual([['B', 'BANO', 'BANO'], 'BANO'])
  game.answer()
  expect(game.state.tally).toMatchObject({ queue: [0], results: [{ hints: 2 }] })
})

test('a fire on the bottom row takes a quarter of the points, and every fire goes out', () => {
  const game = open(termsOf('kitchen'), { hasFire: true })
  game.state = { ...game.state, score: 1000 }
  const events = Array.from({ length: 7 }, () => game.act({ type: 'scramble' }))
  expect(events.at(-1)).toContainEqual({ type: 'scorched', points: 250 })
  expect([game.state.score, game.state.ending, firesOn(game.state.board)]).toEqual([
    750,
    undefined,
    [],
  ])
})

test('three clean answers in a row earn a gem, and put out every fire', () => {
  const game = open(termsOf('cat', 'dog', 'hen', 'fox'), { hasFire: true })
  game.answer()
  game.answer()
  expect(firesOn(game.state.board)).toHaveLength(1)
  expect(game.answer()).toContainEqual({ type: 'doused' })
  const kinds = game.state.board.map(({ kind }) => kind)
  expect([kinds.includes('fire'), kinds.includes('emerald')]).toEqual([false, true])
})

test('until it is played, the answer looks like a misspelling, and its first word stays chosen', () => {
  const game = open(termsOf('living room'))
  const judge = (word) => judgeInList(game.setup, game.state, game.spell(word))
  expect([judge('livingroom').status, judge('livingrume').status]).toEqual(['attempt', 'attempt'])
  expect(judge('living').isUnfinished).toBe(true)
})
