import { expect, test } from 'vitest'
import { DAILY_DATES, measureDailies } from '../../scripts/balance/daily-figures.ts'
import { measureBalance, meetsTarget, SEEDS } from '../../scripts/balance/figures.ts'
import { dictionary } from './sample-round.ts'

test(
  `every fairness and difficulty figure meets its target over ${SEEDS} seeds`,
  { timeout: 1_800_000 },
  () => {
    const rows = measureBalance(dictionary, SEEDS)
    expect(rows).toHaveLength(20)
    expect(rows.filter((row) => !meetsTarget(row))).toEqual([])
  },
)

test('each bot earns its medal in the daily, and careless play burns', { timeout: 600_000 }, () => {
  const rows = measureDailies(dictionary, DAILY_DATES)
  expect(rows).toHaveLength(7)
  expect(rows.filter((row) => !meetsTarget(row))).toEqual([])
})
