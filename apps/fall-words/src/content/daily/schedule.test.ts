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

it('never changes a date’s stage', () => {
  expect(createHash('sha256').update(JSON.stringify(dailies)).digest('hex')).toBe(
    '552ec0715f6f54ca0e254f0c9e14425ad13613af54e56ef349c39d66ffe83a42',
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
