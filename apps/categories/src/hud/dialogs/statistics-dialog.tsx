import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { MISTAKE_LIMIT } from '../../rules/round-state.ts'
import { statisticsOf } from '../../rules/statistics.ts'
import './statistics.css'

export function StatisticsDialog({ game }: { game: Game }): VNode {
  const progress = game.progress.state.value
  const { streak, bestStreak } = game.host.dailies
  const { played, won, perfect, winsByMistakes } = statisticsOf(progress)
  const most = Math.max(1, ...winsByMistakes)
  return (
    <Dialog title="Statistics" columns>
      <div class="lx-stack">
        <Figures of={{ Played: played, Solved: won, Perfect: perfect }} />
        <Figures
          of={{
            'Day streak': streak.value,
            'Best streak': bestStreak.value,
            Endless: progress.endless,
          }}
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
