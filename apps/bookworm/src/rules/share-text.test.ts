import { expect, test } from 'vitest'
import { sampleRound } from './sample-round.ts'
import { shareDaily } from './share-text.ts'

test('a shared daily shows its own date, the score and a book for each word, but no word', () => {
  const played = [...Array(9).fill(['TON', 30]), ['STONE', 200], ['STONES', 480]]
  const game = {
    ...sampleRound({}, 'daily'),
    date: '2026-12-25',
    score: 1950,
    hintsUsed: 1,
    played,
    ending: 'burned',
  }
  expect(shareDaily(game, 3, 'https://example.org/#daily').split('\n')).toEqual([
    'Bookworm 3D Daily, 25 Dec',
    '1,950 points · 1 hint · 3-day streak',
    '📗📗📗📗📗📗📗📗📗📙',
    '📘🔥',
    'https://example.org/#daily',
  ])
})
