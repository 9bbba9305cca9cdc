import { addDays, type IsoDate } from '@lexicade/engine-core/calendar'
import type { Dailies } from '@lexicade/engine-core/host'
import { WEEK_DAYS } from '@lexicade/engine-core/weeks'
import { formatDate } from '@lexicade/engine-core/wording'
import type { VNode } from 'preact'
import { ColumnChart, type Column } from '../records/column-chart.tsx'

interface WeekChartProps<Result> {
  dailies: Dailies<Result>
  caption: string
  columnOf(result: Result, date: IsoDate): Omit<Column, 'label'>
}

/** The results of the last seven dailies, ending with today's. */
export function WeekChart<Result>({ dailies, caption, columnOf }: WeekChartProps<Result>): VNode {
  const columns = Array.from({ length: WEEK_DAYS }, (_, day): Column => {
    const date = addDays(dailies.today.value.date, day + 1 - WEEK_DAYS)
    const label = formatDate(date, { weekday: 'short' })
    const result = dailies.results.value[date]
    return result === undefined
      ? { label, value: 0, text: '–' }
      : { label, ...columnOf(result, date) }
  })
  return <ColumnChart caption={caption} columns={columns} />
}
