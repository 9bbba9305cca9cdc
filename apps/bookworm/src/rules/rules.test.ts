import { describe, expect, test } from 'vitest'
import { lettersOf, rowOf, spell } from './board.ts'
import { firesOn, isFatal } from './fire.ts'
import { FIRE_HEAT } from './levels.ts'
import { createRules } from './rules.ts'
import { dictionary, sampleRound } from './sample-round.ts'
import { findWords } from './search.ts'

const step = createRules(dictionary)
const play = (game, path) => step(game, { type: 'play', path })
const types = ({ events }) => events.map(({ type }) => type)
const kinds = ({ state }) => state.board.map(({ kind }) => kind).filter((kind) => kind !== 'plain')
const TON = [1, 2, 3]
const STONE = [0, 1, 2, 3, 4]
const TAG = [35, 28, 29]

describe('a word', () => {
  test('scores, and is replaced by new tiles', () => {
    const game = sampleRound()
    const { state, events } = play(game, TON)
    expect(events).toEqual([{ type: 'ate', word: 'TON', points: 30, path: TON, tileIds: TON }])
    expect(state).toMatchObject({ score: 30, moves: 1, played: [['TON', 30]], best: ['TON', 30] })
    expect(state.board.filter(({ id }) => id >= game.board.length)).toHaveLength(3)
    expect(new Set(state.board.map(({ id }) => id)).size).toBe(49)
  })

  test.each([[[0, 1, 9]], [[1, 2]]])('costs nothing when %j is refused', (path) => {
    const game = sampleRound({ 35: 'fire' })
    const outcome = play(game, path)
    expect(outcome.state).toBe(game)
    expect(types(outcome)).toEqual(['refused'])
  })

  test.each([[[1, 2, 25]], [[1, 2, 1]], [[47, 48, 49]], [[0.5, 1, 2]]])(
    'is ignored on the broken path %j',
    (path) => {
      const game = sampleRound()
      expect(play(game, path)).toEqual({ state: game, events: [] })
    },
  )

  test('of five letters brings gold, and of six a gem too, even while fires spawn', () => {
    expect(kinds(play(sampleRound(), STONE))).toEqual(['gold'])
    const hot = { ...sampleRound(), heat: FIRE_HEAT * 9 }
    expect(kinds(play(hot, [...STONE, 5]))).toEqual(
      expect.arrayContaining(['gold', 'emerald', 'fire']),
    )
  })

  test('wins the bonus once', () => {
    const outcome = play({ ...sampleRound(), bonusWord: 'STONE' }, STONE)
    expect(types(outcome)).toContain('bonus-won')
    expect(outcome.state).toMatchObject({ score: 700, bonusWord: undefined })
  })

  test('brings a bonus word that is on the board, every fifth move', () => {
    const { state } = play({ ...sampleRound(), moves: 4 }, TON)
    expect(
      findWords(dictionary, lettersOf(state.board), 'common').map(({ word }) => word),
    ).toContain(state.bonusWord)
  })

  test('that breaks the bonus word up brings another, except in the first edition', () => {
    const round = { ...sampleRound(), bonusWord: 'STONER' }
    const { state, events } = play(round, STONE)
    expect(events).toContainEqual({ type: 'bonus-offered', word: state.bonusWord })
    const first = { ...round, start: { ...round.start, edition: undefined } }
    expect(play(first, STONE).state.bonusWord).toBeUndefined()
  })

  test('can earn a level, and with it a hint', () => {
    const outcome = play({ ...sampleRound(), eaten: 48, hintsLeft: 0 }, TON)
    expect(outcome.events).toContainEqual({ type: 'promoted', level: 2 })
    expect(outcome.state.hintsLeft).toBe(1)
  })

  test('leaves a note of the best common word missed, until that is played', () => {
    const { missed } = play(sampleRound(), TON).state
    expect(missed[0][1]).toBeGreaterThan(1000)
    expect(missed.every(([word]) => dictionary.isSuggestable(word))).toBe(true)
    const later = play({ ...sampleRound(), missed: [['TON', 99999]] }, TON).state
    expect(later.missed).toEqual(missed)
  })
})

describe('fire', () => {
  test('spawns in the top row and burns nothing on that move', () => {
    const { state } = play({ ...sampleRound(), heat: FIRE_HEAT }, TON)
    expect(firesOn(state.board).map(rowOf)).toEqual([0])
    expect(state.board.slice(7)).toEqual(sampleRound().board.slice(7))
  })

  test('is put out by a word', () => {
    const outcome = play(sampleRound({ 35: 'fire' }), TAG)
    expect(types(outcome)).toEqual(['ate', 'doused'])
    expect(firesOn(outcome.state.board)).toEqual([])
  })

  test('warns one row before the bottom, ends the game there, and then nothing moves', () => {
    expect(types(play(sampleRound({ 28: 'fire' }), TON))).toContain('endangered')
    const { state, events } = play(sampleRound({ 35: 'fire' }), TON)
    expect(events.at(-1)).toEqual({ type: 'ended', ending: 'burned' })
    expect(state.score).toBe(30)
    expect(step(state, { type: 'scramble' }).state).toBe(state)
  })

  test('never comes to a relaxed game', () => {
    const outcome = step({ ...sampleRound({}, 'relaxed'), eaten: 5000 }, { type: 'scramble' })
    expect(kinds(outcome)).toEqual([])
  })
})

test('a scramble changes the letters, keeps treasure, burns a row and starts a fire', () => {
  const game = sampleRound({ 14: 'fire', 48: 'gold' })
  const { state } = step(game, { type: 'scramble' })
  expect(lettersOf(state.board).slice(28)).not.toBe(lettersOf(game.board).slice(28))
  expect(state.board[48].kind).toBe('gold')
  expect(firesOn(state.board).map(rowOf)).toEqual([0, 3])
  expect(state.moves).toBe(1)
})

describe('a hint', () => {
  test('is a common word that saves the library', () => {
    const { state } = step(sampleRound({ 35: 'fire' }), { type: 'hint' })
    expect(dictionary.isSuggestable(spell(state.board, state.hint))).toBe(true)
    expect(isFatal(state.board, state.hint)).toBe(false)
  })

  test('is free where only a rare word saves the library, and points to its first tile', () => {
    const letters = 'ELSAETELTAYSUOOELTETLWUGADIEICIGOUBCFGABICZYUOFSD'
    const game = sampleRound({ 29: 'fire', 34: 'fire', 36: 'fire' })
    const board = game.board.map((tile, cell) => ({ ...tile, letter: letters[cell] }))
    const { state } = step({ ...game, board }, { type: 'hint' })
    const saving = findWords(dictionary, letters, 'all').filter(({ path }) => !isFatal(board, path))
    expect(state.hintsLeft).toBe(game.hintsLeft)
    expect(saving.map(({ path }) => path.slice(0, 1))).toContainEqual(state.hint)
  })

  test('is paid for once a move, and runs out', () => {
    const first = step({ ...sampleRound(), hintsLeft: 1 }, { type: 'hint' })
    expect(first.state).toMatchObject({ hintsLeft: 0, hintsUsed: 1 })
    expect(step(first.state, { type: 'hint' })).toEqual(first)
    expect(step(play(first.state, TON).state, { type: 'hint' }).events).toEqual([])
  })
})

test('a daily ends with its twentieth move', () => {
  const endingAfter = (moves) => play({ ...sampleRound({}, 'daily'), moves }, TON).state.ending
  expect([endingAfter(18), endingAfter(19)]).toEqual([undefined, 'finished'])
})
