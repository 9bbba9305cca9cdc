import { expect, test } from 'vitest'
import { sampleGame } from '../fixtures/sample-game.ts'
import { mergeProgress, NO_PROGRESS, remember } from './progress.ts'

const game = (id, changes = {}, mode = 'classic') => ({
  ...sampleGame({}, mode),
  id,
  moves: 1,
  ...changes,
})
const progressOf = (...games) => games.reduce(remember, NO_PROGRESS)
const ids = ({ games }) => games.map(({ id }) => id)

test('records rise move by move, and a challenge sets none', () => {
  const played = { score: 900, eaten: 120, best: ['ZOO', 500], played: [['STONE', 200]] }
  expect(progressOf(game('a', played), game('b', { score: 5 })).records).toEqual({
    scores: { classic: 900, relaxed: 0, daily: 0 },
    level: 3,
    bestWord: ['ZOO', 500],
    longestWord: ['STONE', 200],
  })
  expect(progressOf(game('a', { ...played, rival: 0 })).records).toEqual(NO_PROGRESS.records)
})

test('a daily counts for its own date, once it ends, and only the first time', () => {
  const daily = (changes) => game('d', { date: '2026-12-24', ...changes }, 'daily')
  expect(progressOf(daily({ score: 1 })).dailies).toEqual({})
  const twice = progressOf(
    daily({ score: 2, ending: 'burned' }),
    daily({ score: 3, ending: 'finished' }),
  )
  expect(twice.dailies).toEqual({ '2026-12-24': 2 })
})

test('finished games make way, but not the newest daily, which could then be replayed', () => {
  const today = game('today', { date: '2026-12-25', ending: 'finished' }, 'daily')
  const yesterday = game('yesterday', { date: '2026-12-24' }, 'daily')
  const progress = progressOf(game('old', { ending: 'burned' }), game('new'), today, yesterday)
  expect(ids(progress)).toEqual(['yesterday', 'today', 'new'])
})

test('merging keeps both devices’ games, the further copy of a shared one, and every best', () => {
  const mine = {
    ...progressOf(game('shared'), game('mine', { score: 70 })),
    dailies: { '2026-12-01': 9, '2026-12-02': 1 },
  }
  const theirs = {
    ...progressOf(game('shared', { moves: 8 }), game('theirs', { score: 50 }, 'relaxed')),
    dailies: { '2026-12-01': 4, '2026-12-03': 2 },
  }
  const merged = mergeProgress(mine, theirs)
  expect(ids(merged)).toEqual(['mine', 'shared', 'theirs'])
  expect(merged.games[1].moves).toBe(8)
  expect(merged.records.scores).toEqual({ classic: 70, relaxed: 50, daily: 0 })
  expect(merged.dailies).toEqual({ '2026-12-01': 9, '2026-12-02': 1, '2026-12-03': 2 })
  expect(mergeProgress(merged, theirs)).toEqual(merged)
})
