import type { IsoDate } from '@lexicade/engine-core/calendar'
import { countOf, formatDate, plural } from '@lexicade/engine-core/wording'
import { ArchiveDialog } from '@lexicade/ui-kit/archive-dialog'
import { Awards, type Award } from '@lexicade/ui-kit/awards'
import { ColumnChart } from '@lexicade/ui-kit/column-chart'
import type { DayLook } from '@lexicade/ui-kit/daily-calendar'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, closeIcon, starIcon } from '@lexicade/ui-kit/icons'
import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { countEndless } from '../../rules/endless.ts'
import type { Score } from '../../rules/progress.ts'
import { MISTAKE_LIMIT } from '../../rules/round-state.ts'
import { MAX_STARS, starsFor, statisticsOf } from '../../rules/statistics.ts'
import {
  countPerfectWeeks,
  isInPerfectWeek,
  MAX_WEEK_STARS,
  recentWeeks,
} from '../../rules/weeks.ts'
import { groupColour } from '../../view/palette.ts'
import { endlessIcon, HARDEST_FIRST, PERFECT_WEEK } from './awards.ts'
import './statistics.css'

const CHART_WEEKS = 6
/** By the number of stars. */
const DAY_COLOURS = ['#ffd6d2', '#efe4ff', '#d9c0fc', groupColour(0)]

const flameIcon = 'M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-3.5 2-4.5l2 2c1.5-2.5 2-6 2-9.5z'

function shelfOf({ host, progress }: Game): Award[] {
  const data = progress.state.value
  const { played, won, perfect } = statisticsOf(data)
  const weeks = countPerfectWeeks(data.dailies)
  const { streak, bestStreak } = host.dailies
  return [
    {
      name: 'Day streak',
      count: streak.value,
      note: `Your best is ${bestStreak.value}`,
      icon: flameIcon,
      colour: '#ffb020',
    },
    {
      name: 'Solved',
      count: won,
      note: `Of ${played} played`,
      icon: checkIcon,
      colour: groupColour(1),
    },
    {
      name: 'Perfect',
      count: perfect,
      note: 'No mistake or hint',
      icon: starIcon,
      colour: groupColour(0),
    },
    { ...HARDEST_FIRST, count: data.hardestFirst?.length ?? 0 },
    { ...PERFECT_WEEK, name: plural(weeks, PERFECT_WEEK.name), count: weeks },
    {
      name: 'Endless',
      count: countEndless(data),
      note: 'Puzzles finished',
      icon: endlessIcon,
      colour: groupColour(2),
    },
  ]
}

export function StatisticsDialog({ game }: { game: Game }): VNode {
  const progress = game.progress.state.value
  const weeks = recentWeeks(progress.dailies, game.host.dailies.today.value.date, CHART_WEEKS)

  function lookOf(score: Score, date: IsoDate): DayLook {
    const stars = starsFor(score)
    const isGold = isInPerfectWeek(progress.dailies, date)
    return {
      label:
        stars === 0 ? 'not solved' : countOf(stars, 'star') + (isGold ? ', in a perfect week' : ''),
      picture:
        stars === 0 ? (
          <Icon path={closeIcon} size={11} />
        ) : (
          <Stars count={stars} of={MAX_STARS} size={10} />
        ),
      colour: isGold ? PERFECT_WEEK.colour : (DAY_COLOURS[stars] ?? ''),
    }
  }

  return (
    <ArchiveDialog
      title="Statistics"
      class="statistics"
      host={game.host}
      lookOf={lookOf}
      footer={<Awards of={shelfOf(game)} />}
    >
      <ColumnChart
        caption="Daily stars, week by week"
        max={MAX_WEEK_STARS}
        columns={weeks.map(({ monday, stars }) => ({
          label: formatDate(monday, { day: 'numeric', month: 'short' }),
          value: stars,
          colour: stars === MAX_WEEK_STARS ? PERFECT_WEEK.colour : groupColour(0),
        }))}
      />
      <ColumnChart
        caption="Wins, by mistakes made"
        columns={statisticsOf(progress).winsByMistakes.map((value, mistakes) => ({
          label: mistakes === MISTAKE_LIMIT ? `${mistakes}+` : String(mistakes),
          value,
          colour: groupColour(1),
        }))}
      />
    </ArchiveDialog>
  )
}
