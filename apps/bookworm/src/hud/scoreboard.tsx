import { countOf } from '@lexicade/engine-core/wording'
import { useShell } from '@lexicade/ui-kit/context'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Game } from '../game.ts'
import { levelOf, levelProgress, rankOf } from '../rules/levels.ts'
import { DAILY_MOVES, type RoundState } from '../rules/round-state.ts'
import { formatScore, titleOf } from '../rules/wording.ts'
import type { DailyMedals } from './daily/daily-medals.tsx'
import './scoreboard.css'

function standingOf({ start, moves, eaten }: RoundState): { label: string; share: number } {
  if (start.mode === 'daily') {
    const left = DAILY_MOVES - moves
    return { label: `${countOf(left, 'move')} left`, share: left / DAILY_MOVES }
  }
  const level = levelOf(eaten)
  return { label: `Lv ${level} · ${rankOf(level)}`, share: levelProgress(eaten) }
}

/** A daily's medals download once the page is ready. If that fails, each move tries again. */
function useMedals(isWanted: boolean, moves: number): typeof DailyMedals | undefined {
  const { ready } = useShell()
  const Medals = useSignal<typeof DailyMedals | undefined>(undefined)
  useEffect(() => {
    if (!isWanted) return
    ready
      .then(() => import('./daily/daily-medals.tsx'))
      .then((loaded) => (Medals.value = loaded.DailyMedals))
      .catch(() => {})
  }, [isWanted, moves])
  return Medals.value
}

export function Scoreboard({ host, targets }: Pick<Game, 'host' | 'targets'>): VNode {
  const state = host.state.value
  const score = formatScore(state.score)
  const { label, share } = standingOf(state)
  const date = state.start.twist && state.date
  const Medals = useMedals(date !== undefined, state.moves)
  return (
    <section class={`scoreboard plaque ${date ? 'scoreboard-daily' : ''}`} aria-label="Score">
      <p class="scoreboard-mode">
        {state.rival ? `Beat ${formatScore(state.rival)}` : titleOf(state)}
      </p>
      <p class="scoreboard-score" key={score} style={{ '--digits': score.length }}>
        {score}
      </p>
      {date && Medals && <Medals host={host} targets={targets} date={date} />}
      <p
        class="scoreboard-standing"
        style={{ '--share': `${share * 100}%`, '--letters': label.length }}
      >
        {label}
      </p>
    </section>
  )
}
