import type { GameTypes } from '@lexicade/engine-core/host'
import type { ComponentChildren, VNode } from 'preact'
import { Dialog } from '../shell/dialog.tsx'
import { DailyCalendar, MissedDayNote, type CalendarProps } from './daily-calendar.tsx'
import './archive-dialog.css'

interface ArchiveDialogProps<T extends GameTypes> extends CalendarProps<T> {
  title: string
  class?: string
  /** Beside the calendar. */
  children: ComponentChildren
  /** Below both columns, in place of the note on missed days. */
  footer?: ComponentChildren
}

/** The calendar of dailies, beside a game's own charts. */
export function ArchiveDialog<T extends GameTypes>(props: ArchiveDialogProps<T>): VNode {
  const { title, class: extra = '', children, footer, ...calendar } = props
  return (
    <Dialog title={title} size="wide" class={`lx-archive ${extra}`}>
      <div class="lx-stack lx-archive-calendar">
        <DailyCalendar {...calendar} />
        {!footer && <MissedDayNote />}
      </div>
      <div class="lx-stack">{children}</div>
      {footer && <div class="lx-archive-footer">{footer}</div>}
    </Dialog>
  )
}
