import { addDays } from '@lexicade/engine-core/calendar'
import { expect, it } from 'vitest'
import { FIRST_DAILY } from '../../src/content/daily/first-daily.ts'
import { loadDaily } from '../../src/content/daily/schedule.ts'
import { findDailyFaults } from './faults.ts'

it('proves two dailies of each kind, spread over the year', async () => {
  const dates = Array.from({ length: 14 }, (_, at) => addDays(FIRST_DAILY, 29 * at))
  expect((await Promise.all(dates.map(loadDaily))).flatMap(findDailyFaults)).toEqual([])
})
