import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import {
  addDays,
  currentStreak,
  dayNumber,
  isIsoDate,
  localDate,
  longestStreak,
} from './calendar.ts'
import { dailyStatus, summariseDailies } from './summary.ts'

afterEach(() => vi.unstubAllEnvs())

function dateIn(zone, moment) {
  vi.stubEnv('TZ', zone)
  return localDate(new Date(moment))
}

test('the date is the one on the player’s own wall', () => {
  expect(dateIn('Pacific/Auckland', '2026-12-24T12:00:00Z')).toBe('2026-12-25')
  expect(dateIn('America/Los_Angeles', '2026-12-25T07:59:59Z')).toBe('2026-12-24')
  expect(dateIn('America/Los_Angeles', '2026-12-25T08:00:00Z')).toBe('2026-12-25')
})

test('days of 23 and 25 hours each count once', () => {
  expect(dateIn('Europe/London', '2027-03-28T23:00:00Z')).toBe('2027-03-29')
  expect(dateIn('Europe/London', '2027-10-31T23:59:00Z')).toBe('2027-10-31')
  expect(dayNumber('2027-03-29') - dayNumber('2027-03-28')).toBe(1)
})

test('adding days can be undone', () => {
  fc.assert(
    fc.property(fc.integer({ min: -40_000, max: 40_000 }), (days) => {
      expect(addDays(addDays('2026-12-01', days), -days)).toBe('2026-12-01')
    }),
  )
})

test.each(['2027-02-29', '2026-13-01', '26-1-1', '2026-12-01x', ''])('%j is no date', (text) => {
  expect(isIsoDate(text)).toBe(false)
})

test.each([
  ['2026-12-03', 3],
  ['2026-12-04', 3],
  ['2026-12-02', 3],
  ['2026-12-05', 0],
])('three dailies ending on the 3rd are, on %s, a streak of %i', (today, streak) => {
  const finished = ['2026-11-20', '2026-12-03', '2026-12-01', '2026-12-02']
  expect(currentStreak(finished, today)).toBe(streak)
  expect(dailyStatus({ daily: summariseDailies(finished) }, today).streak).toBe(streak)
})

test('the longest streak may lie in the past', () => {
  expect(longestStreak(['2026-12-31', '2027-01-01', '2027-01-01', '2027-02-01'])).toBe(2)
  expect(longestStreak([])).toBe(0)
})
