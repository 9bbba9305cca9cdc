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

test('a daily with a twist names it, the medal and the targets', () => {
  const round = sampleRound({}, 'daily')
  const start = { ...round.start, twist: 'buried' }
  const game = { ...round, start, date: '2027-01-02', score: 14200, played: [['TON', 30]] }
  expect(shareDaily(game, 1, 'link', [2500, 14000, 150000]).split('\n')).toEqual([
    'Bookworm 3D Daily, 2 Jan · Buried Treasure',
    '🥈 Silver · 14,200 points · no hints',
    '📗',
    'Targets: 🥉 2.5K  🥈 14K  🥇 150K',
    'link',
  ])
})
