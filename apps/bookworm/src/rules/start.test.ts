import { createHash } from 'node:crypto'
import { addDays } from '@lexicade/engine-core/calendar'
import { readDictionary } from '@lexicade/word-data/node'
import { expect, test } from 'vitest'
import { lettersOf } from './board.ts'
import { createRules } from './rules.ts'
import { findWords } from './search.ts'
import { dealStart, startRound } from './start.ts'

const dictionary = await readDictionary('english-v1')
/** A copy of the game that has not updated yet deals any date like this, and can share it. */
const startDaily = (date) =>
  startRound(dictionary, {
    ...dealStart(dictionary, 'daily', `daily-v1:${date}`),
    edition: undefined,
  })

// A daily whose date has come must never change, nor must a challenge link's game. If a checksum
// here fails, undo the change, or keep today's rules beside the new ones for old dates and links.
const checksum = (data) =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16)
const datesFrom = (first, count, gap) =>
  Array.from({ length: count }, (_, index) => addDays(first, index * gap))

test('a year of dailies starts as it always has, and no two alike', () => {
  const starts = datesFrom('2026-12-01', 365, 1).map((date) => startDaily(date).start)
  expect(new Set(starts.map(({ letters }) => letters)).size).toBe(365)
  expect(checksum(starts.map(({ letters, random }) => [letters, random]))).toBe('7f99f47aa01cd599')
})

test('the same moves bring the same tiles, fires, bonus words and score', () => {
  const step = createRules(dictionary)
  const turns = []
  for (const date of datesFrom('2026-12-25', 8, 200)) {
    let game = startDaily(date)
    while (!game.ending) {
      const finds = findWords(dictionary, lettersOf(game.board), 'all')
      const [{ path }] = finds.toSorted((a, b) => b.word.length - a.word.length)
      game = step(game, game.moves === 12 ? { type: 'scramble' } : { type: 'play', path }).state
      turns.push([game.board.map(({ letter, kind }) => letter + kind), game.bonusWord, game.score])
    }
  }
  expect(checksum(turns)).toBe('17ed9bfebb7eaeaa')
})
