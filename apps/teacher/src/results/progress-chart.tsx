import { dayNumber } from '@lexicade/engine-core/calendar'
import { countOf, longDate } from '@lexicade/engine-core/wording'
import type { VNode } from 'preact'
import type { Week, Which } from '../record/statistics.ts'
import { shortDate } from './parts.tsx'
import './progress-chart.css'

const LEVELS = [0, 50, 100]
const MAX_DOTS = 20

/** Where each week stands, from 0 to 100, with gaps for the weeks in which nothing was done. */
function placesOf(weeks: readonly Week[]): number[] {
  const days = weeks.map(({ monday }) => dayNumber(monday))
  const [start = 0, end = 0] = [days[0], days.at(-1)]
  return days.map((day) => (end === start ? 50 : (100 * (day - start)) / (end - start)))
}

/** It stretches to its box. Strokes keep their width, so a dot is a stroke of no length. */
export function ProgressLines({ weeks, lines }: { weeks: readonly Week[]; lines: Which[] }): VNode {
  const places = placesOf(weeks)
  const pointsOf = (which: Which): string[] =>
    weeks.map((week, at) => `${places[at]} ${100 - week[which]}`)
  const area = `M${places[0]} 100L${pointsOf('first').join('L')}V100z`
  return (
    <svg class="progress-lines" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {weeks.length > 1 && <path class="area" d={area} />}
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

export function ProgressChart({ weeks }: { weeks: readonly Week[] }): VNode | null {
  const [start, end] = [weeks[0], weeks.at(-1)]
  if (!start || !end) return null
  const summary =
    start === end
      ? `First attempts averaged ${end.first}% in the week of ${longDate(end.monday)}.`
      : `First attempts went from ${start.first}% to ${end.first}% over ${countOf(weeks.length, 'week')} of work.`
  return (
    <section class="panel lx-stack progress">
      <div class="toolbar">
        <h2 class="spacer">Progress</h2>
        <span class="legend first">First attempt</span>
        <span class="legend best">Best</span>
      </div>
      <div class="chart" role="img" aria-label={summary}>
        {LEVELS.map((level) => (
          <small key={level} class="level" style={{ bottom: `${level}%` }}>
            {level}%
          </small>
        ))}
        <ProgressLines weeks={weeks} lines={['best', 'first']} />
        <p class="dates">
          {[...new Set([start, end])].map(({ monday }) => (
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
