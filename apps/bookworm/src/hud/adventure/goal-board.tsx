import { countOf } from '@lexicade/engine-core/wording'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon } from '@lexicade/ui-kit/icons'
import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import type { Goal, Page } from '../../content/adventure/page.ts'
import { MAX_STARS } from '../../content/adventure/size.ts'
import { previewOf } from '../../play/adventure/preview.ts'
import { leftOf, movesLeft, starsInReach, type Standing } from '../../rules/adventure/goals.ts'
import { marksOf } from '../../rules/adventure/page-start.ts'
import { asPageRound, countTiles } from '../../rules/adventure/page-state.ts'
import { countIn } from '../../rules/adventure/page-wording.ts'
import { formatScore } from '../../rules/wording.ts'
import type { PageProps } from './load-page.ts'
import { Picture } from './picture.tsx'
import './goal-board.css'

/** With this few moves left, their bar turns red. */
const FEW_MOVES = 3

interface GoalCountProps {
  page: Page
  goal: Goal
  now: Standing
  /** As the chosen word would leave it. */
  next: Standing
}

/** A score counts up to its target, and any other goal down. It turns green for a word that would help. */
function GoalCount({ page, goal, now, next }: GoalCountProps): VNode {
  const [left, after] = [leftOf(page, goal, now), leftOf(page, goal, next)]
  const figure = formatScore(goal.kind === 'score' ? next.score : after)
  return (
    <span role="img" aria-label={`${countIn(goal.kind, left)} to go`} data-goal={goal.kind}>
      <Picture of={goal.kind} />
      <b key={figure} data-gain={after < left || undefined}>
        {left === 0 && goal.kind !== 'score' ? <Icon path={checkIcon} /> : figure}
      </b>
      {goal.kind === 'score' && after > 0 && <small>/{formatScore(goal.points)}</small>}
    </span>
  )
}

/** In place of the score: the goals, the stars within reach, and the moves. */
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
        {page.goals.map((goal) => (
          <GoalCount
            key={goal.kind}
            page={page}
            goal={goal}
            now={state}
            next={preview?.standing ?? state}
          />
        ))}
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
