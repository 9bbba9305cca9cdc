import { expect, test } from 'vitest'
import { mondayOf, weekdayOf } from './weeks.ts'

test('a week runs from Monday to Sunday, across the new year too', () => {
  const dates = ['2026-12-28', '2027-01-01', '2027-01-03', '2027-01-04', '1969-12-21']
  expect(dates.map(weekdayOf)).toEqual([0, 4, 6, 0, 6])
  expect(dates.map(mondayOf)).toEqual([
    '2026-12-28',
    '2026-12-28',
    '2026-12-28',
    '2027-01-04',
    '1969-12-15',
  ])
})
