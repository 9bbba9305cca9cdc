import { expect, it } from 'vitest'
import { readPublicJson } from '../../../scripts/puzzles/shipped-files.ts'
import { BANK_PATH, SHIPPED_DAYS } from '../../content/schedule.ts'
import { createSeries, SHIFT_LENGTH } from './series.ts'

const SHIFTS = 600
const series = createSeries(readPublicJson(BANK_PATH))

// The last puzzle of a shift is dealt only after all the others, from the smallest pool.
it('never runs dry in 49 years of dailies, or as many endless puzzles', () => {
  for (let shift = 1; shift <= SHIFTS; shift++) {
    expect(series.laterDaily(SHIPPED_DAYS + shift * SHIFT_LENGTH).groups).toHaveLength(4)
    expect(series.endless(shift * SHIFT_LENGTH).groups).toHaveLength(4)
  }
})
