import type { IsoDate } from '@lexicade/engine-core/calendar'
import { ArchiveDialog } from '@lexicade/ui-kit/archive-dialog'
import { Awards } from '@lexicade/ui-kit/awards'
import type { DayLook } from '@lexicade/ui-kit/daily-calendar'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon } from '@lexicade/ui-kit/icons'
import { WeekChart } from '@lexicade/ui-kit/week-chart'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Game } from '../../game.ts'
import { requestTargets } from '../../play/daily/request-targets.ts'
import { medalFor, MEDALS, shortScore, type Medal } from '../../rules/daily/medals.ts'
import { FIRST_TWIST_DAILY } from '../../rules/start.ts'
import { formatScore } from '../../rules/wording.ts'
import './past-dailies-dialog.css'

const MEDAL_COLOURS: Readonly<Record<Medal, string>> = {
  Bronze: '#e8a06a',
  Silver: '#c3cedb',
  Gold: '#ffd23f',
}
const DONE_COLOUR = '#a9dc9b'
/** Each takes the bots some seconds, so a long history with no targets is filled in over visits. */
const MAX_REQUESTS = 7
const medalIcon = 'M12 10a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM9.5 10.5L6 3h4l2 4 2-4h4l-3.5 7.5'

/** Scores grow by multiplying, so each step up a column is ten times the last. */
const heightOf = (score: number): number => Math.max(0.1, Math.log10(score) - 2)

export function PastDailiesDialog({ host, targets }: Pick<Game, 'host' | 'targets'>): VNode {
  const results = Object.entries(host.dailies.results.value)

  function medalOn(date: IsoDate, score: number): Medal | undefined {
    const known = targets.state.value[date]
    return known && medalFor(score, known)
  }

  function lookOf(score: number, date: IsoDate): DayLook {
    const medal = medalOn(date, score)
    return {
      label: `${formatScore(score)} points${medal ? `, ${medal.toLowerCase()}` : ''}`,
      picture: medal ? (
        <small class="day-medal">{medal}</small>
      ) : (
        <Icon path={checkIcon} size={13} />
      ),
      colour: medal ? MEDAL_COLOURS[medal] : DONE_COLOUR,
    }
  }

  useEffect(() => {
    const dates = results
      .map(([date]) => date)
      .sort()
      .reverse()
    const unset = dates.filter((date) => !targets.state.peek()[date])
    for (const date of unset.slice(0, MAX_REQUESTS)) requestTargets(targets, date)
  }, [])

  const shelf = MEDALS.map((medal) => ({
    name: medal,
    note: '',
    icon: medalIcon,
    colour: MEDAL_COLOURS[medal],
    count: results.filter(([date, score]) => medalOn(date, score) === medal).length,
  }))
  return (
    <ArchiveDialog title="Past dailies" host={host} lookOf={lookOf}>
      <WeekChart
        dailies={host.dailies}
        caption="Points in the last seven days"
        columnOf={(score, date) => ({
          value: heightOf(score),
          text: shortScore(score),
          colour: lookOf(score, date).colour,
        })}
      />
      {host.dailies.today.value.date >= FIRST_TWIST_DAILY && (
        <div class="medal-shelf">
          <Awards of={shelf} />
        </div>
      )}
    </ArchiveDialog>
  )
}
