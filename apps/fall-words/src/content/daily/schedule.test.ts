import { createHash } from 'node:crypto'
import { addDays } from '@lexicade/engine-core/calendar'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { wins } from '../../sim/replay.ts'
import { levelSchema } from '../level.ts'
import { FIRST_DAILY } from './first-daily.ts'
import { loadDaily, STAGE_COUNT, stageIndexOf } from './schedule.ts'

const dailies = await Promise.all(
  Array.from({ length: STAGE_COUNT }, (_, day) => loadDaily(addDays(FIRST_DAILY, day))),
)

/** The order of a level's fields is the schema's, which may change. */
const withSortedKeys = (_, value) =>
  value?.constructor === Object ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value

it('never changes a date’s stage', () => {
  expect(createHash('sha256').update(JSON.stringify(dailies, withSortedKeys)).digest('hex')).toBe(
    'df5273d1aa87107ec932290d6b71e8c3fd68a8daf63c4d677a23f06cc14dc408',
  )
})

it('has a valid stage and a new word for every day of 2027', () => {
  expect(addDays(FIRST_DAILY, STAGE_COUNT) > '2027-12-31').toBe(true)
  expect(dailies.filter((daily) => !v.is(levelSchema, daily))).toEqual([])
  expect(new Set(dailies.map(({ solution }) => solution[0]!.line.text)).size).toBe(STAGE_COUNT)
})

it('starts again after the last stage, on the same weekday', async () => {
  expect(stageIndexOf(addDays(FIRST_DAILY, STAGE_COUNT))).toBe(0)
  const [far, sameWeekday] = [await loadDaily('2099-12-31'), await loadDaily('2026-12-31')]
  expect(far.name).toBe(sameWeekday.name)
  expect(wins(far, far.solution)).toBe(true)
})
