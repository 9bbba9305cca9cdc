import { dayNumber } from '@lexicade/engine-core/calendar'
import { longDate } from '@lexicade/engine-core/wording'
import type { VNode } from 'preact'
import type { Week, Which } from '../record/statistics.ts'
import { Bar, Score } from './score.tsx'
import { shortDate } from './short-date.ts'
import './progress-chart.css'

const LEVELS = [0, 50, 100]
const MAX_DOTS = 20

/** Where each week stands, from 0 to 100, with gaps for the weeks in which nothing was done. */
function placesOf(weeks: readonly Week[]): number[] {
  const days = weeks.map(({ monday }) => dayNumber(monday))
  const [start = 0, end = 0] = [days[0], days.at(-1)]
  return days.map((day) => (100 * (day - start)) / (end - start))
}

/** Needs two weeks or more. It stretches to its box, and strokes keep their width, so a dot is a stroke of no length. */
export function ProgressLines({ weeks, lines }: { weeks: readonly Week[]; lines: Which[] }): VNode {
  const places = placesOf(weeks)
  const pointsOf = (which: Which): string[] =>
    weeks.map((week, at) => `${places[at]} ${100 - week[which]}`)
  const area = `M${places[0]} 100L${pointsOf('first').join('L')}V100z`
  return (
    <svg class="progress-lines" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="area" d={area} />
      {lines.map((which) => (
        <g key={which} class={which}>
          <path class="line" d={`M${pointsOf(which).join('L')}`} />
          <path
            class="dots"
            d={pointsOf(which)
              .slice(weeks.length > MAX_DOTS ? -1 : 0)
              .map((point) => `M${point}h0`)
              .join('')}
          />
        </g>
      ))}
    </svg>
  )
}

/** One week makes no line, so its two scores are shown as bars. */
function FirstWeek({ monday, first, best }: Week): VNode {
  const summary = `First attempts averaged ${first}% in the week of ${longDate(monday)}, and best attempts ${best}%.`
  return (
    <section class="panel lx-stack progress">
      <h2>Progress</h2>
      <div class="first-week" role="img" aria-label={summary}>
        <b>First attempt</b>
        <Bar part={first} whole={100} />
        <Score percent={first} />
        <b>Best</b>
        <Bar part={best} whole={100} />
        <Score percent={best} />
      </div>
      <p class="lx-note">The week of {shortDate(monday)}. A chart begins with the second week.</p>
    </section>
  )
}

export function ProgressChart({ weeks }: { weeks: readonly Week[] }): VNode | null {
  const [start, end] = [weeks[0], weeks.at(-1)]
  if (!start || !end) return null
  if (start === end) return <FirstWeek {...end} />
  const summary = `First attempts went from ${start.first}% to ${end.first}% over ${weeks.length} weeks of work.`
  return (
    <section class="panel lx-stack progress">
      <div class="toolbar">
        <h2 class="spacer">Progress</h2>
        <span class="legend first">First attempt</span>
        <span class="legend best">Best</span>
      </div>
      <div class="chart" role="img" aria-label={summary}>
        {LEVELS.map((level) => (
          <small key={level} class="gridline" style={{ bottom: `${level}%` }}>
            {level}%
          </small>
        ))}
        <ProgressLines weeks={weeks} lines={['best', 'first']} />
        <p class="dates">
          {[start, end].map(({ monday }) => (
            <small key={monday}>{shortDate(monday)}</small>
          ))}
        </p>
      </div>
      <details>
        <summary>Week by week</summary>
        <table>
          <thead>
            <tr>
              {['Week of', 'First attempt', 'Best'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeks.map(({ monday, first, best }) => (
              <tr key={monday}>
                <th scope="row">{longDate(monday)}</th>
                <td>{first}%</td>
                <td>{best}%</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  )
}
