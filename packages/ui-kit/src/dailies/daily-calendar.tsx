import type { IsoDate } from '@lexicade/engine-core/calendar'
import type { GameHost, GameTypes } from '@lexicade/engine-core/host'
import { weekdayOf } from '@lexicade/engine-core/weeks'
import { formatDate, longDate } from '@lexicade/engine-core/wording'
import { useSignal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { Button, IconButton } from '../controls/button.tsx'
import { Icon } from '../controls/icon.tsx'
import { backIcon, checkIcon, closeIcon, nextIcon } from '../controls/icons.ts'
import { daysOf, monthAfter, monthBefore, monthOf } from './month.ts'
import './calendar-dialog.css'

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su']
const MARKS = {
  won: { label: 'solved', icon: checkIcon },
  lost: { label: 'not solved', icon: closeIcon },
  begun: { label: 'begun', icon: 'M4 12h.1M12 12h.1M20 12h.1' },
}

/** How a finished date is shown, in place of a tick or a cross. */
export interface DayLook {
  /** Read after the date. */
  label: string
  picture: ComponentChildren
  /** A light colour, because the day's number is in ink. */
  colour: string
}

export interface CalendarProps<T extends GameTypes> {
  host: Pick<GameHost<T>, 'dailies' | 'open'>
  /** By default, every result is a win. */
  isLost?(result: T['result']): boolean
  lookOf?(result: T['result'], date: IsoDate): DayLook
}

/** A month of dailies, each marked with how it went. A date opens its puzzle. */
export function DailyCalendar<T extends GameTypes>({
  host,
  isLost,
  lookOf,
}: CalendarProps<T>): VNode {
  const { dailies } = host
  const today = dailies.today.value.date

  function stateOf(date: IsoDate): keyof typeof MARKS | undefined {
    const result = dailies.results.value[date]
    if (result !== undefined) return isLost?.(result) ? 'lost' : 'won'
    return dailies.isUnderWay(date) ? 'begun' : undefined
  }

  const month = useSignal(monthOf(today))
  const [before, after] = [monthBefore(month.value), monthAfter(month.value)]
  const hasBefore = before >= monthOf(dailies.first)
  const hasAfter = dailies.isOpen(after)
  return (
    <>
      <div class="lx-month">
        <IconButton
          label="Earlier month"
          icon={backIcon}
          aria-disabled={!hasBefore}
          onClick={() => hasBefore && (month.value = before)}
        />
        <h3 aria-live="polite">{formatDate(month.value, { month: 'long', year: 'numeric' })}</h3>
        <IconButton
          label="Later month"
          icon={nextIcon}
          aria-disabled={!hasAfter}
          onClick={() => hasAfter && (month.value = after)}
        />
      </div>
      <div class="lx-days">
        {WEEKDAYS.map((name) => (
          <span key={name} aria-hidden="true">
            {name}
          </span>
        ))}
        {daysOf(month.value).map((date, index) => {
          const state = stateOf(date)
          const result = dailies.results.value[date]
          const look = result === undefined ? undefined : lookOf?.(result, date)
          const label = look?.label ?? (state && MARKS[state].label)
          return (
            <Button
              key={date}
              class={state === 'won' && !look ? 'lx-day-won' : ''}
              variant={date === today ? 'primary' : 'plain'}
              style={{ gridColumn: weekdayOf(date) + 1, '--face': look?.colour }}
              aria-label={longDate(date) + (label ? `, ${label}` : '')}
              aria-current={date === today ? 'date' : undefined}
              disabled={!dailies.isOpen(date)}
              onClick={() => host.open({ kind: 'daily', date } as T['route'])}
            >
              {index + 1}
              {look ? look.picture : state && <Icon path={MARKS[state].icon} size={13} />}
            </Button>
          )
        })}
      </div>
    </>
  )
}

export function MissedDayNote(): VNode {
  return <p class="lx-note">Missed a day? Finish its puzzle, and your streak is mended.</p>
}
