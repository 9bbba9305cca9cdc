import { countOf } from '@lexicade/engine-core/wording'
import type { VNode } from 'preact'
import { DAILY_MOVES, type Game } from '../rules/game.ts'
import { levelOf, levelProgress, rankOf } from '../rules/levels.ts'
import { formatScore, titleOf } from '../wording.ts'
import type { Play } from './play.ts'
import './scoreboard.css'

function standingOf({ start, moves, eaten }: Game): { label: string; share: number } {
  if (start.mode === 'daily') {
    const left = DAILY_MOVES - moves
    return { label: `${countOf(left, 'move')} left`, share: left / DAILY_MOVES }
  }
  const level = levelOf(eaten)
  return { label: `Lv ${level} · ${rankOf(level)}`, share: levelProgress(eaten) }
}

export function Scoreboard({ session }: Pick<Play, 'session'>): VNode {
  const game = session.state.value
  const score = formatScore(game.score)
  const { label, share } = standingOf(game)
  return (
    <section class="scoreboard plaque" aria-label="Score">
      <p class="scoreboard-mode">
        {game.rival ? `Beat ${formatScore(game.rival)}` : titleOf(game)}
      </p>
      <p class="scoreboard-score" key={score} style={{ '--digits': score.length }}>
        {score}
      </p>
      <p class="scoreboard-standing" style={{ '--share': `${share * 100}%` }}>
        {label}
      </p>
    </section>
  )
}
