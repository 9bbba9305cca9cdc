import { expect, it } from 'vitest'
import { readPublicJson } from '../../../scripts/puzzles/shipped-files.ts'
import { BANK_PATH, FIRST_BANK_PATH, SHIPPED_DAYS } from '../../content/schedule.ts'
import { createSeries, BLOCK_LENGTH } from './series.ts'

const BLOCKS = 600
const firstSeries = createSeries(readPublicJson(FIRST_BANK_PATH), 1)
const series = createSeries(readPublicJson(BANK_PATH), 2)

// The last puzzle of a block is dealt only after all the others, from the smallest pool.
it('never runs out of categories in 49 years of dailies, or as many endless puzzles', () => {
  for (let block = 1; block <= BLOCKS; block++) {
    expect(series.laterDaily(SHIPPED_DAYS + block * BLOCK_LENGTH).groups).toHaveLength(4)
    expect(firstSeries.endless(block * BLOCK_LENGTH).groups).toHaveLength(4)
    expect(series.endless(block * BLOCK_LENGTH).groups).toHaveLength(4)
  }
})
