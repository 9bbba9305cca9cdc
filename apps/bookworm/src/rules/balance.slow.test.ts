import { expect, test } from 'vitest'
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
