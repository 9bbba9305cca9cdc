import { addDays } from '@lexicade/engine-core/calendar'
import { expect, it } from 'vitest'
import { FIRST_DAILY } from '../../src/content/daily/first-daily.ts'
import { loadDaily, STAGE_COUNT } from '../../src/content/daily/schedule.ts'
import { findDailyFaults } from './faults.ts'

it('proves every daily', async () => {
  const dates = Array.from({ length: STAGE_COUNT }, (_, at) => addDays(FIRST_DAILY, at))
  expect((await Promise.all(dates.map(loadDaily))).flatMap(findDailyFaults)).toEqual([])
}, 300_000)
