import { expect, test } from 'vitest'
import { dictionary, sampleRound } from './sample-round.ts'
import { erase, NOTHING, type } from './selection.ts'
import { judge } from './verdict.ts'

const typeAll = ({ board }, text, from = NOTHING) =>
  [...text].reduce((selection, letter) => type(board, selection, letter), from)
const verdictOn = (game, text) => judge(dictionary, game, typeAll(game, text))

test('typing finds a path, in either case, and may carry on from tapped tiles', () => {
  expect(typeAll(sampleRound(), 'StoNe').path).toEqual([0, 1, 2, 3, 4])
  expect(typeAll(sampleRound(), 'ne', { path: [0, 1, 2] }).path).toEqual([0, 1, 2, 3, 4])
})

test('typing prefers fire, then treasure', () => {
  expect(typeAll(sampleRound(), 'den').path).toEqual([23, 24, 25])
  expect(typeAll(sampleRound({ 33: 'diamond' }), 'den').path).toEqual([40, 33, 25])
  expect(typeAll(sampleRound({ 24: 'diamond', 33: 'fire' }), 'den').path).toEqual([40, 33, 25])
})

test('typing avoids a path that would drop a fire to the bottom', () => {
  const game = sampleRound({ 33: 'fire', 47: 'gold' })
  expect(verdictOn(game, 'lit')).toMatchObject({ status: 'valid', isFatal: false })
})

test('the U after a Q is optional, and is erased with it', () => {
  const game = sampleRound()
  expect(verdictOn(game, 'quit')).toEqual(verdictOn(game, 'qit'))
  expect(verdictOn(game, 'quit')).toMatchObject({ status: 'valid', word: 'QUIT' })
  expect(erase(game.board, typeAll(game, 'qu')).path).toEqual([])
})

test('a letter that the board cannot follow is kept, so no other word is played by mistake', () => {
  const game = sampleRound()
  expect(verdictOn(game, 'toxn')).toEqual({ status: 'off-board', word: 'TOXN' })
  const mended = erase(game.board, typeAll(game, 'tonx'))
  expect(judge(dictionary, game, mended)).toMatchObject({ status: 'valid', points: 30 })
})

test('a board of one letter does not swamp the search', () => {
  const board = sampleRound().board.map((tile) => ({ ...tile, letter: 'A' }))
  expect(typeAll({ board }, 'a'.repeat(22)).typed).toHaveLength(20)
})

test('the verdict knows short words, unknown ones and fatal ones', () => {
  expect(['', 'st', 'sto'].map((text) => verdictOn(sampleRound(), text).status)).toEqual([
    'empty',
    'short',
    'unknown',
  ])
  expect(verdictOn(sampleRound({ 35: 'fire' }), 'stone')).toMatchObject({ isFatal: true })
})
