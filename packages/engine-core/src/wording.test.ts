import { afterEach, expect, test, vi } from 'vitest'
import { countOf, formatDate } from './wording.ts'

afterEach(() => vi.unstubAllEnvs())

test('only one of a thing is singular', () => {
  expect([0, 1, 2].map((count) => countOf(count, 'star'))).toEqual(['0 stars', '1 star', '2 stars'])
})

test('a date keeps its day west of Greenwich', () => {
  vi.stubEnv('TZ', 'Pacific/Honolulu')
  expect(formatDate('2026-12-25', { dateStyle: 'long' })).toBe('25 December 2026')
})
