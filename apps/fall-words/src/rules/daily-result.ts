import { isoDateSchema } from '@lexicade/engine-core/calendar'
import * as v from 'valibot'

export const dailyResultsSchema = v.record(
  isoDateSchema,
  v.object({ tries: v.pipe(v.number(), v.integer(), v.minValue(1)) }),
)

export type DailyResults = v.InferOutput<typeof dailyResultsSchema>
export type DailyResult = DailyResults[string]

export const describeTries = ({ tries }: DailyResult): string =>
  tries === 1 ? 'First try' : `${tries} tries`
