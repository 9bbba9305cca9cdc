import { countOf } from '@lexicade/engine-core/wording'
import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import { MAX_STARS } from '../../content/adventure/size.ts'
import { previewOf } from '../../play/adventure/preview.ts'
import { leftOf, movesLeft, starsInReach } from '../../rules/adventure/goals.ts'
import { marksOf } from '../../rules/adventure/page-start.ts'
import { asPageRound, countTiles } from '../../rules/adventure/page-state.ts'
import { countIn } from '../../rules/adventure/page-wording.ts'
import { formatScore } from '../../rules/wording.ts'
import type { PageProps } from './load-page.ts'
import { Picture } from './picture.tsx'
import './goal-board.css'

/** With this few moves left, their bar turns red. */
const FEW_MOVES = 3

/** In place of the score: what is left of each goal, what the chosen word would take off, and the moves. */
export function GoalBoard({ game: { host, speller }, page }: PageProps): VNode {
  const state = asPageRound(host.state.value)
  const preview = previewOf(page, host, speller).value
  const moves = movesLeft(page, state)
  const share =
    moves === undefined
      ? countTiles(state.board) / marksOf(page).filter((mark) => mark !== 'gap').length
      : moves / page.limits[0]
  return (
    <section class="scoreboard goal-board plaque" aria-label="Goal">
      <p class="scoreboard-mode">
        Page {page.number} <Stars count={starsInReach(page, state)} of={MAX_STARS} />
      </p>
      <p class="goal-counts" data-goals={page.goals.length}>
        {page.goals.map((goal) => {
          const left = leftOf(page, goal, state)
          const gain = preview ? left - leftOf(page, goal, preview.standing) : 0
          return (
            <span
              key={goal.kind}
              role="img"
              aria-label={`${countIn(goal.kind, left)} to go`}
              data-goal={goal.kind}
            >
              <Picture of={goal.kind} />
              <b key={left}>{formatScore(left)}</b>
              {gain > 0 && <mark>−{formatScore(gain)}</mark>}
            </span>
          )
        })}
      </p>
      <p
        class="scoreboard-standing"
        data-low={(moves ?? Infinity) <= FEW_MOVES || undefined}
        style={{ '--share': `${share * 100}%` }}
      >
        {moves === undefined
          ? `Leave ${page.limits[0]} or fewer`
          : `${countOf(moves, 'move')} left`}
      </p>
    </section>
  )
}
