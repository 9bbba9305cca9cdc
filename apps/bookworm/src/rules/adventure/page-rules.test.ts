import { readDictionary } from '@lexicade/word-data/node'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { PAGES } from '../../content/adventure/books.ts'
import { lettersOf } from '../board.ts'
import { findWords } from '../search.ts'
import { cluesOf } from './clues.ts'
import { forecast } from './forecast.ts'
import { goalOf, isFormOf } from './goals.ts'
import { createPageRules } from './page-rules.ts'
import { startPage } from './page-start.ts'
import { cellsWith, countTiles } from './page-state.ts'
import { lastOpenPage } from './shelf.ts'

const dictionary = await readDictionary('english-v2')
const LETTERS = 'STONERP ALIMTEB OOKSAWO RMDENRI AGECHES TUYALDI NAFITIT'.replaceAll(' ', '')
const [TON, STONE, DEN, FIT] = [
  [1, 2, 3],
  [0, 1, 2, 3, 4],
  [23, 24, 25],
  [44, 45, 46],
]

/** A page on known letters, with a layout's marks in the given cells. */
function setUp(marks, own = {}) {
  const layout = Array.from({ length: 49 }, (_, cell) => marks[cell] ?? '.').join('')
  const letters = [...LETTERS].filter((_, cell) => marks[cell] !== '_').join('')
  const goals = [{ kind: 'score', points: 1e6 }]
  const page = { ...PAGES[0], prize: undefined, goals, limits: [3, 2, 1], layout, letters, ...own }
  const step = createPageRules({ dictionary, page })
  const start = startPage(dictionary, page)
  const play = (path, state = start) => step(state, { type: 'play', path }).state
  return { page, step, start, play }
}
const cellOf = ({ board }, id) => board.findIndex((tile) => tile.id === id)
const survivors = ({ board }) => board.filter(({ id }) => id < 49).length

describe('tiles', () => {
  test('a lock opens to a word beside it, but not to one at its corner', () => {
    const { board } = setUp({ 31: '#', 33: '#' }).play(DEN)
    expect(board[31]).toEqual({ id: 31, letter: 'C', kind: 'plain' })
    expect(board[33].trait).toBe('lock')
  })

  test.each([
    ['~', 7],
    ['@', 9],
    ['|', 9],
  ])('%s clears %i tiles with its word', (mark, count) => {
    expect(survivors(setUp({ 24: mark }).play(DEN))).toBe(49 - count)
  })

  test('one power sets off the next, breaks stones and spares a bookmark', () => {
    const state = setUp({ 24: '~', 21: '|', 42: 'o', 27: 'v', 48: 'o' }).play(DEN)
    expect([cellsWith(state.board, 'stone'), cellsWith(state.board, 'bookmark')]).toEqual([
      [48],
      [27],
    ])
  })

  test('a long word leaves the prize on its last letter', () => {
    const { play } = setUp({}, { prize: { tile: 'wave', length: 5 } })
    expect(play(STONE).board[4]).toMatchObject({ letter: 'E', trait: 'wave' })
    expect(cellsWith(play(TON).board, 'wave')).toEqual([])
  })

  test('ice holds up what lies on it, and a word thaws it without taking it', () => {
    expect([9, 16].map((id) => cellOf(setUp({ 16: '*' }).play(DEN), id))).toEqual([9, 16])
    expect(setUp({ 24: '*' }).play(DEN).board[24]).toEqual({ id: 24, letter: 'E', kind: 'plain' })
  })

  test('tiles drop past a gap', () => {
    const state = setUp({ 17: '_' }).play(DEN)
    expect([cellOf(state, 10), cellsWith(state.board, 'gap')]).toEqual([24, [17]])
  })

  test('ink spreads only after a move that wipes none', () => {
    const { play } = setUp({ 24: '%', 40: '%' })
    expect([DEN, TON].map((path) => cellsWith(play(path).board, 'ink').length)).toEqual([1, 4])
  })

  test('fire waits on a stone, and melts ice', () => {
    const state = setUp({ 35: '!', 42: 'o', 41: '!', 48: '*' }).play(TON)
    expect([state.ending, cellOf(state, 35), cellOf(state, 41), state.board[48].trait]).toEqual([
      undefined,
      35,
      41,
      undefined,
    ])
  })
})

test.each([
  ['OWL', 'OWLS', true],
  ['FOX', 'FOXES', true],
  ['WITCH', 'WITCHES', true],
  ['GALAXY', 'GALAXIES', true],
  ['SCARF', 'SCARVES', true],
  ['HAT', 'HATES', false],
  ['STAR', 'STARES', false],
])('whether the clue for %s takes %s', (sought, word, counts) => {
  expect(isFormOf(sought, word)).toBe(counts)
})

describe('endings', () => {
  const goals = [{ kind: 'bookmark' }]

  test('a win comes before a fire that lands with it', () => {
    const { play } = setUp({ 38: 'v', 35: '!' }, { goals })
    expect(play(FIT)).toMatchObject({ ending: 'finished', stars: 3 })
    expect(play(TON)).toMatchObject({ ending: 'burned', stars: 0 })
  })

  test('a hint serves the goal, costs the third star, and is paid for once', () => {
    const { step, start, play } = setUp({ 38: 'v' }, { goals })
    const hinted = step(step(start, { type: 'hint' }).state, { type: 'hint' }).state
    expect(play(hinted.hint, hinted)).toMatchObject({ stars: 2, hintsLeft: 2 })
  })

  test('the last move loses the page unless it wins it', () => {
    const { step, start } = setUp({ 3: 'v' }, { goals })
    const end = [1, 2, 3].reduce((state) => step(state, { type: 'scramble' }).state, start)
    expect(end).toMatchObject({ ending: 'finished', stars: 0, moves: 3 })
  })

  test('a boss takes double from a long word and three from a fire, and attacks on his turn', () => {
    const attacks = { every: 2, cycle: [['stone', 3]] }
    const { play, step } = setUp({ 2: '!' }, { goals: [{ kind: 'boss', health: 50 }], attacks })
    const first = play(STONE)
    expect([play(TON).damage, first.damage]).toEqual([6, 13])
    const second = step(first, { type: 'scramble' }).state
    expect([first, second].map(({ board }) => cellsWith(board, 'stone').length)).toEqual([0, 3])
  })

  test.each(PAGES.filter((page) => goalOf(page, 'clear')))('hints alone clear $title', (page) => {
    const step = createPageRules({ dictionary, page })
    let state = { ...startPage(dictionary, page), hintsLeft: 9 }
    while (!state.ending)
      state = step(state, { type: 'play', path: step(state, { type: 'hint' }).state.hint }).state
    expect(countTiles(state.board)).toBe(0)
  })
})

test('on any page, a move does what was forecast, and leaves a word for the clues', () => {
  const picks = fc.array(fc.nat(), { minLength: 3, maxLength: 6 })
  fc.assert(
    fc.property(fc.constantFrom(...PAGES), picks, (page, choices) => {
      const step = createPageRules({ dictionary, page })
      let state = startPage(dictionary, page)
      for (const choice of choices) {
        const finds = findWords(dictionary, lettersOf(state.board), 'common')
        if (state.ending || finds.length === 0) return
        const isClued = cluesOf(page, state).some(({ status }) => status === 'on-board')
        expect(
          isClued ||
            !goalOf(page, 'theme') ||
            cluesOf(page, state).every(({ status }) => status === 'found'),
        ).toBe(true)
        const { path } = finds[choice % finds.length]
        const { remains, isFatal } = forecast(page, state, path)
        state = step(state, { type: 'play', path }).state
        expect(state.ending === 'burned').toBe(isFatal)
        expect(remains.every((tile, cell) => !tile || tile.id === state.board[cell].id)).toBe(true)
        expect(new Set(state.board.map(({ id }) => id)).size).toBe(49)
      }
    }),
    { numRuns: 60 },
  )
})

test('the shelf lets a player skip a page, but not a boss', () => {
  expect([{}, { 3: 1 }, { 7: 1 }, { 8: 1 }, { 48: 1 }].map(lastOpenPage)).toEqual([2, 5, 8, 10, 48])
})
