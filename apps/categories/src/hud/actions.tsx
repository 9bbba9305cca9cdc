import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import {
  chartIcon,
  checkIcon,
  closeIcon,
  hintIcon,
  retryIcon,
  shuffleIcon,
} from '@lexicade/ui-kit/icons'
import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import type { VNode } from 'preact'
import type { Game, Round } from '../game.ts'
import { nextHintedGroup } from '../rules/hints.ts'
import { isOver } from '../rules/round-state.ts'
import { MakerButton } from './maker-button.tsx'
import { MarkButton } from './marking.tsx'
import { NextButton } from './next-button.tsx'
import { showResults } from './show-results.tsx'

interface BoardActionsProps {
  dispatch: Round['dispatch']
  canHint: boolean
  canClear: boolean
}

/** Idle buttons stay focusable, so that pressing one never drops the focus. */
export function BoardActions({ dispatch, canHint, canClear }: BoardActionsProps): VNode {
  return (
    <>
      <Button icon={shuffleIcon} onClick={() => dispatch({ type: 'shuffle' })}>
        Shuffle
      </Button>
      <Button icon={hintIcon} aria-disabled={!canHint} onClick={() => dispatch({ type: 'hint' })}>
        Hint
      </Button>
      <Button
        icon={closeIcon}
        aria-disabled={!canClear}
        onClick={() => dispatch({ type: 'clear' })}
      >
        Clear
      </Button>
    </>
  )
}

/** The buttons below the board. */
export function Actions({ game, round }: { game: Game; round: Round }): VNode {
  const shell = useShell()
  const { dispatch, replay } = game.host
  const state = round.state.value
  const isFull = state.selected.length === GROUP_SIZE

  if (isOver(state)) {
    return (
      <div class="actions" key="over">
        <Button icon={retryIcon} onClick={replay}>
          Replay
        </Button>
        <Button icon={chartIcon} onClick={() => showResults(shell, game)}>
          Results
        </Button>
        <NextButton game={game} />
      </div>
    )
  }
  return (
    <div class="actions" key="playing">
      {round.route.play === 'test' ? <MakerButton game={game} /> : <MarkButton pen={game.pen} />}
      <BoardActions
        dispatch={dispatch}
        canHint={nextHintedGroup(state) !== undefined}
        canClear={state.selected.length > 0}
      />
      {(game.options.state.value.needsSubmit || isFull) && (
        <Button
          variant="primary"
          icon={checkIcon}
          aria-disabled={!isFull}
          onClick={() => dispatch({ type: 'submit' })}
        >
          Submit
        </Button>
      )}
    </div>
  )
}
