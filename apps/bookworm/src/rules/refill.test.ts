import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BOTS } from '../../scripts/balance/bots.ts'
import { runTrial } from '../../scripts/balance/trial.ts'
import { CELLS, lettersOf } from './board.ts'
import { refill } from './refill.ts'
import { dictionary } from './sample-round.ts'

const wasteland = (blanks) =>
  CELLS.map((id) => ({ id, kind: 'plain', letter: blanks.includes(id) ? undefined : 'X' }))

test('whoever plays, every board and every new fire is fair, and no tile changes', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(BOTS)), fc.nat(), (bot, seed) => {
      const trial = runTrial(dictionary, bot, seed, 30)
      expect(trial.game.moves).toBeGreaterThan(10)
      expect(trial).toMatchObject({ unfairBoards: 0, unfairSpawns: 0, changedTiles: 0 })
    }),
    { numRuns: 10 },
  )
})

test('it keeps drawing until a barren board is fair', () => {
  const slots = wasteland([0, 1, 2, 7, 8, 9, 14])
  const { commonWords } = refill(dictionary, createRandom(seedRandom(1)), slots, 0)
  expect(new Set(commonWords.map(({ word }) => word)).size).toBeGreaterThanOrEqual(10)
  expect(commonWords.some(({ word }) => word.length >= 5)).toBe(true)
})

test('where nothing can be fair, it still fills the board, and holds the fire back', () => {
  const { board, lit } = refill(dictionary, createRandom(seedRandom(1)), wasteland([0]), 1)
  expect(lettersOf(board)).toMatch(/^[A-Z]X{48}$/)
  expect(lit).toEqual([])
})
