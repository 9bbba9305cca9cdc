import { expect, test } from 'vitest'
import { firesOn, isFatal, settle } from './fire.ts'
import { sampleRound } from './sample-round.ts'

const boardWith = (kinds) => sampleRound(kinds).board
const firstColumn = (remains) => [0, 7, 14, 21, 28, 35, 42].map((cell) => remains[cell]?.id)

test('tiles fall into the gaps, and leave holes at the top', () => {
  expect(firstColumn(settle(boardWith({}), [14, 28]))).toEqual([
    undefined,
    undefined,
    0,
    7,
    21,
    35,
    42,
  ])
})

test('a fire consumes the tile below it', () => {
  expect(firstColumn(settle(boardWith({ 7: 'fire' }), []))).toEqual([
    undefined,
    0,
    7,
    21,
    28,
    35,
    42,
  ])
})

test('it burns after gravity, so the tile that it lands on is the one to go', () => {
  expect(firstColumn(settle(boardWith({ 0: 'fire' }), [7, 14]))).toEqual([
    undefined,
    undefined,
    undefined,
    0,
    28,
    35,
    42,
  ])
})

test('it spares no treasure', () => {
  expect(
    settle(boardWith({ 0: 'fire', 7: 'diamond' }), []).map((tile) => tile?.kind),
  ).not.toContain('diamond')
})

test('a stack of fires sinks one row together', () => {
  expect(firesOn(settle(boardWith({ 0: 'fire', 7: 'fire' }), []))).toEqual([7, 14])
})

test('a move is fatal if a fire burns or falls to the bottom, unless the word uses it', () => {
  expect(isFatal(boardWith({ 35: 'fire' }), [0, 1, 2])).toBe(true)
  expect(isFatal(boardWith({ 35: 'fire' }), [35, 28, 29])).toBe(false)
  expect(isFatal(boardWith({ 28: 'fire' }), [0, 1, 2])).toBe(false)
  expect(isFatal(boardWith({ 28: 'fire' }), [35, 42, 43])).toBe(true)
  expect(isFatal(boardWith({ 28: 'fire' }), [42, 43, 44])).toBe(true)
})
