import { Button } from '@lexicade/ui-kit/button'
import { DailyCalendar, type DayLook } from '@lexicade/ui-kit/daily-calendar'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import { playIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { describeTries, type DailyResult } from '../../rules/daily-result.ts'
import './daily.css'

/** By the most tries that earn each. */
const COLOURS: [tries: number, colour: string][] = [
  [1, '#ffd968'],
  [3, '#b9e2c2'],
  [6, '#c5e0f3'],
]

function lookOf(result: DailyResult): DayLook {
  const [, colour = '#e0d9f5'] = COLOURS.find(([most]) => result.tries <= most) ?? []
  const picture = <small class="day-tries">{result.tries === 1 ? '1st' : `×${result.tries}`}</small>
  return { label: describeTries(result), picture, colour }
}

/** The streak, and the archive. */
export function DailyDialog({ game: { host, saves } }: { game: Game }): VNode {
  const { today, streak, bestStreak, isDue } = host.dailies
  const results = saves.dailies.state.value
  return (
    <Dialog title="Daily word" columns class="lx-calendar">
      <DailyCalendar host={host} lookOf={(_, date) => lookOf(results[date] ?? { tries: 1 })} />
      <div class="lx-stack">
        <Figures
          of={{
            'Day streak': streak.value,
            'Best streak': bestStreak.value,
            Delivered: Object.keys(results).length,
          }}
        />
        <Button variant="primary" icon={playIcon} autofocus onClick={() => host.open(today.value)}>
          {isDue.value ? 'Play today’s' : 'See today’s'}
        </Button>
      </div>
    </Dialog>
  )
}
