import { addDays, type IsoDate } from '@lexicade/engine-core/calendar'
import type { GameTypes } from '@lexicade/engine-core/host'
import { formatDate } from '@lexicade/engine-core/wording'
import type { ComponentChildren, VNode } from 'preact'
import { ColumnChart, type Column } from '../records/column-chart.tsx'
import { Dialog } from '../shell/dialog.tsx'
import { DailyCalendar, type CalendarProps } from './daily-calendar.tsx'
import './daily-results.css'

const CHART_DAYS = 7

interface DailyResultsProps<T extends GameTypes> extends CalendarProps<T> {
  /** Over the chart of the last seven days. */
  caption: string
  /** A result's column. Its colour is that of `lookOf`, unless it has its own. */
  columnOf(result: T['result'], date: IsoDate): Omit<Column, 'label'>
  /** The value of a full column. By default, the highest. */
  max?: number
  /** Under the chart. */
  children?: ComponentChildren
}

/** The archive of dailies, beside a chart of the latest results. */
export function DailyResultsDialog<T extends GameTypes>(props: DailyResultsProps<T>): VNode {
  const { host, lookOf, caption, columnOf, max, children } = props
  const { today, results } = host.dailies
  const columns = Array.from({ length: CHART_DAYS }, (_, day): Column => {
    const date = addDays(today.value.date, day + 1 - CHART_DAYS)
    const label = formatDate(date, { weekday: 'short' })
    const result = results.value[date]
    if (result === undefined) return { label, value: 0, text: '–' }
    return { label, colour: lookOf?.(result, date).colour, ...columnOf(result, date) }
  })
  return (
    <Dialog title="Past dailies" size="wide" class="lx-daily-results">
      <div class="lx-stack lx-results-calendar">
        <DailyCalendar {...props} />
        <p class="lx-note">Missed a day? Finish its puzzle, and your streak is mended.</p>
      </div>
      <div class="lx-stack">
        <ColumnChart caption={caption} columns={columns} max={max} />
        {children}
      </div>
    </Dialog>
  )
}
