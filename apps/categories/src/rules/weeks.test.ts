import { addDays } from '@lexicade/engine-core/calendar'
import { expect, it } from 'vitest'
import { countPerfectWeeks, isInPerfectWeek, recentWeeks } from './weeks.ts'

const MONDAY = '2026-12-14'
const SUNDAY = '2026-12-20'
const perfectFrom = (first, length) =>
  Object.fromEntries(Array.from({ length }, (_, day) => [addDays(first, day), ['won', 0, 0]]))

it('counts a week as perfect only from Monday to Sunday', () => {
  const results = perfectFrom(MONDAY, 13)
  expect(countPerfectWeeks(results)).toBe(1)
  expect(isInPerfectWeek(results, SUNDAY)).toBe(true)
  expect(isInPerfectWeek(results, addDays(SUNDAY, 1))).toBe(false)
  expect(countPerfectWeeks(perfectFrom(addDays(MONDAY, 1), 7))).toBe(0)
})

it.each([[['won', 1, 0]], [['won', 0, 1]], [['lost', 4, 0]]])('spoils a week with %j', (score) => {
  expect(countPerfectWeeks({ ...perfectFrom(MONDAY, 7), [SUNDAY]: score })).toBe(0)
})

it('adds up the stars of each recent week', () => {
  expect(recentWeeks(perfectFrom(SUNDAY, 3), '2026-12-25', 3)).toEqual([
    { monday: '2026-12-07', stars: 0 },
    { monday: MONDAY, stars: 3 },
    { monday: '2026-12-21', stars: 6 },
  ])
})
