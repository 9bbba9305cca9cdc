import type { IsoDate } from '@lexicade/engine-core/calendar'
import { formatDate } from '@lexicade/engine-core/wording'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Icon } from '@lexicade/ui-kit/icon'
import { backIcon, checkIcon, closeIcon, nextIcon } from '@lexicade/ui-kit/icons'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { FIRST_DAILY } from '../../content/schedule.ts'
import { daysOf, monthAfter, monthBefore, monthOf, weekdayOf } from '../../rules/month.ts'
import { dailyPlace, keyOf, type Place } from '../../rules/place.ts'
import type { Progress } from '../../rules/progress.ts'
import { isOpenDate } from '../../rules/route.ts'
import type { Table } from '../../table.ts'
import { longDate } from '../../wording.ts'
import './calendar.css'

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su']
const MARKS = {
  won: { label: 'solved', icon: checkIcon },
  lost: { label: 'not solved', icon: closeIcon },
  begun: { label: 'begun', icon: 'M4 12h.1M12 12h.1M20 12h.1' },
}

function stateOf(progress: Progress, date: IsoDate): keyof typeof MARKS | undefined {
  const isBegun = keyOf(dailyPlace(date)) in progress.games
  return progress.dailies[date]?.[0] ?? (isBegun ? 'begun' : undefined)
}

export function CalendarDialog(props: { table: Table; choose(place: Place): void }): VNode {
  const today = dailyPlace(useShell().today.value).date
  const progress = props.table.progress.state.value
  const month = useSignal(monthOf(today))
  const [before, after] = [monthBefore(month.value), monthAfter(month.value)]
  const hasBefore = before >= monthOf(FIRST_DAILY)
  const hasAfter = isOpenDate(progress, after, today)
  return (
    <Dialog title="Calendar" columns class="calendar">
      <div class="month">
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
      <div class="days">
        {WEEKDAYS.map((name) => (
          <span key={name} aria-hidden="true">
            {name}
          </span>
        ))}
        {daysOf(month.value).map((date, index) => {
          const state = stateOf(progress, date)
          return (
            <Button
              key={date}
              class={state === 'won' ? 'is-won' : ''}
              variant={date === today ? 'primary' : 'plain'}
              style={{ gridColumn: weekdayOf(date) + 1 }}
              aria-label={longDate(date) + (state ? `, ${MARKS[state].label}` : '')}
              aria-current={date === today ? 'date' : undefined}
              disabled={!isOpenDate(progress, date, today)}
              onClick={() => props.choose(dailyPlace(date))}
            >
              {index + 1}
              {state && <Icon path={MARKS[state].icon} size={13} />}
            </Button>
          )
        })}
      </div>
      <p class="lx-note">Missed a day? Finish its puzzle, and your streak is mended.</p>
    </Dialog>
  )
}
