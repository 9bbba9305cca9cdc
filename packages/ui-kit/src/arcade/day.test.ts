import { expect, test } from 'vitest'
import { countdownAt, dailyOf, describeDay, nextDaily } from './day.ts'

const TODAY = '2027-01-10'
const done = (streak, line) => ({ daily: { date: TODAY, streak }, results: { [TODAY]: line } })
const dayOf = (summaries, date = TODAY) =>
  Object.entries(summaries).map(([id, summary]) => dailyOf({ id, title: id }, summary, date))

test('each daily leads to the next that is not finished, going round', () => {
  const dailies = dayOf({ a: { started: TODAY }, b: done(1, ''), c: {}, d: done(1, '') })
  expect(nextDaily(dailies, 'b').game.id).toBe('c')
  expect(nextDaily(dailies, 'd')).toMatchObject({ game: { id: 'a' }, note: 'In progress' })
  expect(nextDaily(dayOf({ a: done(1, '') }), 'a')).toBeUndefined()
})

test('midnight makes every daily new, and a streak lasts one day more', () => {
  const summaries = { a: done(4, 'Solved'), b: { started: TODAY } }
  const on = (date) => dayOf(summaries, date).map(({ state, streak }) => `${state} ${streak}`)
  expect(on(TODAY)).toEqual(['done 4', 'started 0'])
  expect(on('2027-01-11')).toEqual(['new 4', 'new 0'])
  expect(on('2027-01-12')).toEqual(['new 0', 'new 0'])
})

test('the day’s text has a line for each game, and the portal’s address', () => {
  const dailies = dayOf({ Chess: done(3, 'Won'), Go: done(1, '') })
  expect(describeDay({ name: 'Club', portal: 'https://club.example/' }, dailies, TODAY)).toBe(
    'Club · 10 January 2027\nChess: Won · 3-day streak\nGo: Done\nhttps://club.example/',
  )
})

test('the countdown runs to the player’s own midnight', () => {
  expect(countdownAt(new Date(2027, 0, 10, 18, 54, 53))).toBe('5:05:07')
  expect(countdownAt(new Date(2027, 0, 10, 23, 59, 59, 900))).toBe('0:00:01')
})
