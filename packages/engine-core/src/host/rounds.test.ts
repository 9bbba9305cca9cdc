import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_ROUNDS_CHARACTERS, mergeRounds, saveRound } from './rounds.ts'

// A state is a string with a letter for each move, and a full stop once it is over.
const format = {
  read: (rounds) => rounds,
  write: (_, rounds) => rounds,
  reach: (state) => state.replace('.', '').length,
  isOver: (state) => state.endsWith('.'),
  maxIdle: 2,
}
const saved = (rounds) => rounds.reduce((data, round) => saveRound(format, data, round), [])
const keys = (rounds) => rounds.map(([key]) => key)

test('finished and untouched rounds make way, but not one under way, nor the newest daily', () => {
  const rounds = [
    ['begun', 'x'],
    ['daily=2026-12-25', 'x.'],
    ['daily=2026-12-24', 'x.'],
    ['a', ''],
    ['b', 'x.'],
    ['c', 'x.'],
    ['d', ''],
  ]
  expect(keys(saved(rounds))).toEqual(['d', 'c', 'b', 'daily=2026-12-25', 'begun'])
})

test('a run of unfinished dailies does not evict the round under way in another mode', () => {
  const dailies = Array.from({ length: 28 }, (_, day) => [`daily=2026-12-${day}`, 'x'.repeat(5000)])
  expect(keys(saved([['classic-a', 'x'.repeat(5000)], ...dailies]))).toContain('classic-a')
})

test('the latest round is always kept, and the rest stay within the limit', () => {
  const state = fc
    .tuple(fc.nat(30_000), fc.boolean())
    .map(([moves, isOver]) => 'x'.repeat(moves) + (isOver ? '.' : ''))
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...'abcdefgh'), state), { minLength: 1 }),
      (rounds) => {
        const kept = saved(rounds)
        expect(kept[0]).toBe(rounds.at(-1))
        expect(new Set(keys(kept)).size).toBe(kept.length)
        expect(
          kept.reduce((sum, round) => sum + JSON.stringify(round).length, 0),
        ).toBeLessThanOrEqual(MAX_ROUNDS_CHARACTERS)
      },
    ),
  )
})

test('a merge keeps every round, at its further point, with the untouched ones last', () => {
  const mine = [
    ['new', ''],
    ['a', 'xx'],
    ['b', 'x'],
    ['c', 'x'],
  ]
  const theirs = [
    ['a', 'x.'],
    ['b', 'x.'],
    ['c', 'xx'],
    ['d', 'x'],
  ]
  const merged = mergeRounds(format, mine, theirs)
  expect(merged).toEqual([
    ['a', 'xx'],
    ['b', 'x.'],
    ['c', 'xx'],
    ['d', 'x'],
    ['new', ''],
  ])
  expect(mergeRounds(format, merged, theirs)).toEqual(merged)
})
