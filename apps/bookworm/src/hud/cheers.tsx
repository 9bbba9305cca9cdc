import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { columnOf, rowOf, SIZE } from '../rules/board.ts'
import type { GameEvent } from '../rules/game.ts'
import { rankOf } from '../rules/levels.ts'
import { formatScore } from '../wording.ts'
import type { Play } from './play.ts'
import './cheers.css'

export const CONFETTI = ['#ffb938', '#2fae66', '#fff6df', '#d9482b', '#4fc3e8']

/** At least as long as their animations in `cheers.css`. */
const SHOWN_MS = { points: 1100, banner: 1900 }

/** Keeps a wide number from hanging off the board's edge. */
const percentAt = (line: number): string =>
  `${((Math.min(SIZE - 2, Math.max(1, line)) + 0.5) / SIZE) * 100}%`

function cheerFor(event: GameEvent): VNode | undefined {
  if (event.type === 'bonus-won') return <p class="cheer-banner cheer-bonus plaque">Bonus word!</p>
  if (event.type === 'promoted') {
    return (
      <p class="cheer-banner plaque">
        <small>Level {event.level}</small>
        {rankOf(event.level)}
      </p>
    )
  }
  if (event.type !== 'ate') return undefined
  const cell = event.path[Math.floor(event.path.length / 2)] ?? 0
  return (
    <p
      class="cheer-points"
      style={{ left: percentAt(columnOf(cell)), top: percentAt(rowOf(cell)) }}
    >
      +{formatScore(event.points)}
    </p>
  )
}

/** Points and promotions that float over the board. Screen readers hear them as announcements. */
export function Cheers({ session }: Pick<Play, 'session'>): VNode {
  const cheers = useSignal<{ key: string; content: VNode }[]>([])

  useEffect(() => {
    return session.onEvent((event) => {
      const content = cheerFor(event)
      const { id, moves, ending } = session.state.peek()
      if (!content || (ending && event.type !== 'ate')) return
      if (event.type === 'promoted') throwConfetti(CONFETTI)
      const cheer = { key: [id, moves, event.type].join(), content }
      const remove = (): void =>
        void (cheers.value = cheers.peek().filter((each) => each !== cheer))
      cheers.value = [...cheers.peek(), cheer]
      setTimeout(remove, event.type === 'ate' ? SHOWN_MS.points : SHOWN_MS.banner)
    })
  }, [])

  return (
    <div aria-hidden="true">
      {cheers.value.map(({ key, content }) => (
        <div key={key}>{content}</div>
      ))}
    </div>
  )
}
