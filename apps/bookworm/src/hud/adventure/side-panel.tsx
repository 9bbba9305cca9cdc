import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { helpIcon } from '@lexicade/ui-kit/icons'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { nextAttack } from '../../rules/adventure/attacks.ts'
import { cluesOf, type Clue } from '../../rules/adventure/clues.ts'
import { goalOf, leftOf } from '../../rules/adventure/goals.ts'
import { asPageRound, changesIn } from '../../rules/adventure/page-state.ts'
import { describeAttack, describeGoal } from '../../rules/adventure/page-wording.ts'
import type { PageProps } from './load-page.ts'
import { describeClue } from './page-announcements.ts'
import { PageDialog } from './page-dialog.tsx'
import { Picture } from './picture.tsx'
import './side-panel.css'

function ClueChip({ clue }: { clue: Clue }): VNode {
  return (
    <li data-status={clue.status}>
      <span class="visually-hidden">{describeClue(clue)}</span>
      <span aria-hidden="true">
        {[...clue.word].map((_, place) => (
          <b key={place}>{clue.shown[place]}</b>
        ))}
      </span>
    </li>
  )
}

/** The last word's hits, which float off the boss. A screen reader hears them with the move. */
function Hits({ game: { host } }: PageProps): VNode | null {
  const hits = useSignal(0)
  useLayoutEffect(
    () => host.onEvent((event) => (hits.value = changesIn(event)?.damage ?? hits.peek())),
    [],
  )
  if (hits.value === 0) return null
  return (
    <b class="effect-points page-hits" key={host.state.value.moves} aria-hidden="true">
      −{hits.value}
    </b>
  )
}

/** Beside the board: the goal in words, which opens the page's rules, its clues, and what comes next. */
export function SidePanel(props: PageProps): VNode {
  const { dialogs } = useShell()
  const { game, page } = props
  const state = asPageRound(game.host.state.value)
  const boss = goalOf(page, 'boss')
  const attack = state.ending ? undefined : nextAttack(page, state.moves)
  const clues = cluesOf(page, state)
  const goals = page.goals.map((goal) => describeGoal(page, goal, page.book.boss))
  const health = boss && `${(100 * leftOf(page, boss, state)) / boss.health}%`
  const warning = attack && (
    <span class="page-attack" key={state.moves} data-next={attack.inMoves === 1 || undefined}>
      <Picture of={attack.hazard} /> {describeAttack(attack)}
    </span>
  )
  return (
    <div class="side-panel" data-clues={clues.length || undefined}>
      <button
        type="button"
        class={boss ? 'page-boss' : 'page-note'}
        style={{ '--health': health }}
        aria-label={`${goals.join('. ')}. About this page`}
        onClick={() => dialogs.open(<PageDialog {...props} />)}
      >
        <span>{boss ? page.book.boss : goals.map((goal) => <span key={goal}>{goal}</span>)}</span>
        <Icon path={helpIcon} />
      </button>
      {clues.length > 0 && (
        <ul class="page-clues" aria-label="Clues">
          {clues.map((clue) => (
            <ClueChip key={clue.word + clue.status} clue={clue} />
          ))}
        </ul>
      )}
      {warning}
      {boss && <Hits {...props} key={state.id} />}
    </div>
  )
}
