import type { GameTypes } from '@lexicade/engine-core/host'
import type { VNode } from 'preact'
import { Dialog } from '../shell/dialog.tsx'
import { DailyCalendar, MissedDayNote, type CalendarProps } from './daily-calendar.tsx'

/** The archive: every daily so far, each marked with how it went. */
export function CalendarDialog<T extends GameTypes>(props: CalendarProps<T>): VNode {
  return (
    <Dialog title="Calendar" columns class="lx-calendar">
      <DailyCalendar {...props} />
      <MissedDayNote />
    </Dialog>
  )
}
