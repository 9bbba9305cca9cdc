import { clamp } from '@lexicade/engine-core/numbers'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Game } from '../game.ts'
import { columnOf, rowOf, SIZE } from '../rules/board.ts'
import { rankOf } from '../rules/levels.ts'
import type { RoundEvent } from '../rules/round-state.ts'
import { formatScore } from '../rules/wording.ts'
import { celebrate } from './confetti.ts'
import './score-effects.css'

/** At least as long as their animations in `score-effects.css`. */
const SHOWN_MS = { points: 1100, banner: 1900 }

/** Keeps a wide number from hanging off the board's edge. */
const percentAt = (line: number): string => `${((clamp(line, 1, SIZE - 2) + 0.5) / SIZE) * 100}%`

function effectFor(event: RoundEvent): VNode | undefined {
  if (event.type === 'bonus-won')
    return <p class="effect-banner effect-bonus plaque">Bonus word!</p>
  if (event.type === 'promoted') {
    return (
      <p class="effect-banner plaque">
        <small>Level {event.level}</small>
        {rankOf(event.level)}
      </p>
    )
  }
  if (event.type !== 'ate') return undefined
  const cell = event.path[Math.floor(event.path.length / 2)] ?? 0
  return (
    <p
      class="effect-points"
      style={{ left: percentAt(columnOf(cell)), '--top': percentAt(rowOf(cell)) }}
    >
      +{formatScore(event.points)}
    </p>
  )
}

/** Points and promotions that float over the board. Screen readers hear them as announcements. */
export function ScoreEffects({ host }: Pick<Game, 'host'>): VNode {
  const effects = useSignal<{ key: string; content: VNode }[]>([])

  useEffect(() => {
    return host.onEvent((event) => {
      const content = effectFor(event)
      const { id, moves, ending } = host.state.peek()
      if (!content || (ending && event.type !== 'ate')) return
      if (event.type === 'promoted') celebrate()
      const effect = { key: [id, moves, event.type].join(), content }
      const remove = (): void =>
        void (effects.value = effects.peek().filter((each) => each !== effect))
      effects.value = [...effects.peek(), effect]
      setTimeout(remove, event.type === 'ate' ? SHOWN_MS.points : SHOWN_MS.banner)
    })
  }, [])

  return (
    <div aria-hidden="true">
      {effects.value.map(({ key, content }) => (
        <div key={key}>{content}</div>
      ))}
    </div>
  )
}
