import { countOf } from '@lexicade/engine-core/wording'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { levelOf, levelProgress, rankOf } from '../rules/levels.ts'
import { DAILY_MOVES, type RoundState } from '../rules/round-state.ts'
import { formatScore, titleOf } from '../rules/wording.ts'
import './scoreboard.css'

function standingOf({ start, moves, eaten }: RoundState): { label: string; share: number } {
  if (start.mode === 'daily') {
    const left = DAILY_MOVES - moves
    return { label: `${countOf(left, 'move')} left`, share: left / DAILY_MOVES }
  }
  const level = levelOf(eaten)
  return { label: `Lv ${level} · ${rankOf(level)}`, share: levelProgress(eaten) }
}

export function Scoreboard({ host }: Pick<Game, 'host'>): VNode {
  const state = host.state.value
  const score = formatScore(state.score)
  const { label, share } = standingOf(state)
  return (
    <section class="scoreboard plaque" aria-label="Score">
      <p class="scoreboard-mode">
        {state.rival ? `Beat ${formatScore(state.rival)}` : titleOf(state)}
      </p>
      <p class="scoreboard-score" key={score} style={{ '--digits': score.length }}>
        {score}
      </p>
      <p
        class="scoreboard-standing"
        style={{ '--share': `${share * 100}%`, '--letters': label.length }}
      >
        {label}
      </p>
    </section>
  )
}
