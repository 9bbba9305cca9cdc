import { expect, test } from 'vitest'
import { letterValue, pointsFor, rewardsFor } from './scoring.ts'

function points(word, kinds = [], bonusWord?) {
  const board = [...word].map((letter, id) => ({ id, letter, kind: kinds[id] ?? 'plain' }))
  return pointsFor(board, [...board.keys()], bonusWord)
}

test('each extra letter more than doubles the points', () => {
  expect(['SAT', 'SATE', 'STARE', 'STARES'].map((word) => points(word))).toEqual([30, 80, 200, 480])
})

test('every letter has a value, and rare ones pay more', () => {
  expect([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((letter) => letterValue(letter) < 1)).toEqual([])
  expect(points('ZOO')).toBeGreaterThan(points('TOO'))
})

test('the plainest six letters beat any two words of three', () => {
  expect(points('STARES')).toBeGreaterThanOrEqual(1.5 * 2 * points('JXZ'))
})

test('Qu counts as two letters of length', () => {
  expect(points('QIT')).toBe((5 + 1 + 1) * 10 * 2)
})

test('each gold tile doubles, the best gem multiplies, and fire adds nothing', () => {
  expect(points('SAT', ['gold'])).toBe(60)
  expect(points('SAT', ['gold', 'emerald', 'fire'])).toBe(180)
  expect(points('SAT', ['gold', 'gold'])).toBe(120)
  expect(points('SAT', ['emerald', 'diamond'])).toBe(150)
})

test('the bonus word adds a flat sum', () => {
  expect(points('SAT', ['gold'], 'SAT')).toBe(60 + 300)
})

test('five letters earn gold, and longer words a gem too', () => {
  expect([4, 5, 6, 7, 8, 12].map((length) => rewardsFor('A'.repeat(length)).join('+'))).toEqual([
    '',
    'gold',
    'gold+emerald',
    'gold+sapphire',
    'gold+diamond',
    'gold+diamond',
  ])
})
