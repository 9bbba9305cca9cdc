import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import type { VNode } from 'preact'
import { MISTAKE_LIMIT } from '../../rules/game.ts'
import { statisticsOf } from '../../rules/statistics.ts'
import type { Table } from '../../table.ts'
import './statistics.css'

export function StatisticsDialog({ table }: { table: Table }): VNode {
  const progress = table.progress.state.value
  const { played, won, perfect, streak, bestStreak, winsByMistakes } = statisticsOf(
    progress,
    useShell().today.value,
  )
  const most = Math.max(1, ...winsByMistakes)
  return (
    <Dialog title="Statistics" columns>
      <div class="lx-stack">
        <Figures of={{ Played: played, Solved: won, Perfect: perfect }} />
        <Figures
          of={{ 'Day streak': streak, 'Best streak': bestStreak, Endless: progress.endless }}
        />
      </div>
      <table class="histogram">
        <caption>Puzzles solved, by mistakes made</caption>
        <tbody>
          {winsByMistakes.map((wins, mistakes) => (
            <tr key={mistakes}>
              <th scope="row">{mistakes === MISTAKE_LIMIT ? `${mistakes}+` : mistakes}</th>
              <td>
                <div style={{ width: `${(wins / most) * 100}%` }}>{wins}</div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  )
}
