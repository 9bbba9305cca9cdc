import { expect, it } from 'vitest'
import { loadDaily } from '../content/daily/schedule.ts'
import { dailyShareText } from './daily-share.ts'
import { createDailyStep, triesIn } from './daily.ts'
import { startRound } from './round-state.ts'

const daily = await loadDaily('2026-12-31')
const step = createDailyStep(daily)
const { line } = daily.solution[0]!
const drop = (text: string, state = startRound(daily)) =>
  step({ ...state, line: { ...line, text } }, { type: 'drop', tick: 0 })

it('refuses letters that are not a word, without counting a try', () => {
  const { state, events } = drop(daily.rack!.slice(0, daily.ink))
  expect(events).toEqual([{ type: 'refused', reason: 'word' }])
  expect([state.status, triesIn(state)]).toEqual(['ready', 1])
})

it('counts a word that is given up in mid-fall, and keeps a win', () => {
  const retried = step(drop(line.text).state, { type: 'retry', tick: 5 }).state
  const won = step(drop(line.text, retried).state, { type: 'win', tick: 200 }).state
  expect([won.status, triesIn(won)]).toEqual(['won', 2])
  expect(step(won, { type: 'retry', tick: 300 }).state).toBe(won)
})

it('shares the date and the tries, and nothing of the word', () => {
  expect(dailyShareText('2026-12-31', { tries: 3 })).toBe(
    'Fall Words · 31 December 2026\n✉️✉️💌 3 tries',
  )
})
