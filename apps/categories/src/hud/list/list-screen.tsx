import { EndingDialog } from '@lexicade/classroom/ending'
import { countDone, resultOf } from '@lexicade/classroom/tally'
import { PupilButton } from '@lexicade/classroom/who-is-playing'
import { PLAY_NAMES } from '@lexicade/engine-core/route'
import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useEnding } from '@lexicade/ui-kit/celebration'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { useShell } from '@lexicade/ui-kit/context'
import type { HudProps } from '@lexicade/ui-kit/game'
import { chartIcon, nextIcon } from '@lexicade/ui-kit/icons'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import type { VNode } from 'preact'
import { isListRound, type Game, type ListRound } from '../../game.ts'
import { isFinished } from '../../rules/list/state.ts'
import { nextHintedGroup } from '../../rules/list/step.ts'
import type { Layout } from '../../view/layout.ts'
import { CONFETTI } from '../../view/palette.ts'
import { ENDING_MS, RESULTS_MS } from '../../view/timing.ts'
import { BoardActions } from '../actions.tsx'
import { PuzzlesButton } from '../puzzles-button.tsx'
import { useLayout } from '../use-layout.ts'
import { ListBoard } from './list-board.tsx'
import { ListCoach } from './list-coach.tsx'
import { useNarration } from './use-narration.ts'
import './list.css'

function ListActions({ round, onResults }: { round: ListRound; onResults(): void }): VNode {
  const state = round.state.value
  if (state.open.length > 0) {
    const canHint = nextHintedGroup(state) !== undefined
    return (
      <div class="actions" key="playing">
        <BoardActions
          dispatch={round.dispatch}
          canHint={canHint}
          canClear={state.selected.length > 0}
        />
      </div>
    )
  }
  return (
    <div class="actions" key="cleared">
      {isFinished(state) ? (
        <Button variant="primary" icon={chartIcon} onClick={onResults}>
          Results
        </Button>
      ) : (
        <Button
          variant="primary"
          icon={nextIcon}
          onClick={() => round.dispatch({ type: 'submit' })}
        >
          Next board
        </Button>
      )}
    </div>
  )
}

function Progress({ round: { content, state } }: { round: ListRound }): VNode {
  const { register, pupil } = content.assignment
  const done = countDone(state.value.tally)
  return (
    <p class="area-slots list-progress" style={{ '--done': done / content.size }}>
      <bdi class="pupil-name">{register.nameOf(pupil)}</bdi>
      <span>
        {done} of {countOf(content.size, 'word')}
      </span>
    </p>
  )
}

export function ListScreen(props: HudProps<Game, Layout> & { round: ListRound }): VNode {
  const { game, round, onLayout } = props
  const { host } = game
  const { dialogs } = useShell()
  const root = useLayout(onLayout)
  const { route, content } = round
  const { boardNumber, boardCount } = round.state.value

  function showEnding(): void {
    const ended = game.round.peek()
    if (!isListRound(ended)) return
    const results = resultOf(ended.state.peek().tally) ?? []
    const ending = { assignment: ended.content.assignment, play: ended.route.play, results }
    dialogs.open(<EndingDialog {...ending} open={host.open} />)
  }

  useNarration(round)
  useEnding(host, ENDING_MS, () => throwConfetti(CONFETTI))
  useEnding(host, RESULTS_MS, showEnding)

  return (
    <div class="hud list-hud" ref={root}>
      <div class="corner corner-start">
        <PuzzlesButton game={game} />
        {route.play !== 'test' && (
          <PupilButton assignment={content.assignment} onChoose={host.redirect} />
        )}
      </div>
      <div class="corner corner-end">
        <MuteButton />
        <SettingsButton />
      </div>
      <h1 class="area-title">
        <span class="visually-hidden">{content.list.title}</span>
      </h1>
      <h2 class="area-badge">
        <span class="visually-hidden">
          Board {boardNumber} of {boardCount}
          {route.play !== 'first' && ` · ${PLAY_NAMES[route.play]}`}
        </span>
      </h2>
      <Progress round={round} />
      <ListBoard round={round} />
      <ListCoach round={round} />
      <ListActions round={round} onResults={showEnding} />
    </div>
  )
}
