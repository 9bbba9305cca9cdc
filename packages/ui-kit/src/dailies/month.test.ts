import { expect, test } from 'vitest'
import { daysOf, monthAfter, monthBefore } from './month.ts'

test('months know their days and their neighbours', () => {
  expect(daysOf('2028-02-01')).toHaveLength(29)
  expect([monthBefore('2027-01-01'), monthAfter('2027-01-01')]).toEqual([
    '2026-12-01',
    '2027-02-01',
  ])
})
