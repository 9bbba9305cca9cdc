import { expect, test } from 'vitest'
import version1 from './fixtures/summary-v1.json'
import { dailyStatus, summaryFormat } from './summary.ts'
import { openEnvelope } from './versioned.ts'

test('a summary of version 1 opens whole', () => {
  expect(openEnvelope(summaryFormat, version1)).toEqual({ status: 'ok', data: version1.data })
})

test('a daily is done only on its own day', () => {
  expect(dailyStatus(version1.data, '2026-12-24')).toEqual({ isDone: true, streak: 5 })
  expect(dailyStatus(version1.data, '2026-12-25')).toEqual({ isDone: false, streak: 5 })
  expect(dailyStatus({}, '2026-12-25')).toEqual({ isDone: false, streak: 0 })
})

test('tomorrow’s daily, finished further east, does not count as today’s', () => {
  const summary = { daily: { date: '2026-12-25', streak: 1 }, results: { '2026-12-25': 'Solved' } }
  expect(dailyStatus(summary, '2026-12-24').isDone).toBe(false)
  expect(dailyStatus(summary, '2026-12-25').isDone).toBe(true)
})

test('data of another shape is no summary', () => {
  expect(openEnvelope(summaryFormat, { version: 1, data: [[7]] }).status).toBe('damaged')
})
