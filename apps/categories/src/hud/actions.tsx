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
import type { Game } from '../game.ts'
import { nextHintedGroup } from '../rules/hints.ts'
import { isOver } from '../rules/round-state.ts'
import { MakerButton, NextButton } from './next-button.tsx'
import { showResults } from './show-results.tsx'

/** The buttons below the board. Idle ones stay focusable, so that pressing one never drops the focus. */
export function Actions({ game }: { game: Game }): VNode {
  const shell = useShell()
  const { dispatch, replay, round } = game.host
  const state = game.host.state.value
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
      {round.value.route.play === 'test' && <MakerButton game={game} />}
      <Button icon={shuffleIcon} onClick={() => dispatch({ type: 'shuffle' })}>
        Shuffle
      </Button>
      <Button
        icon={hintIcon}
        aria-disabled={nextHintedGroup(state) === undefined}
        onClick={() => dispatch({ type: 'hint' })}
      >
        Hint
      </Button>
      <Button
        icon={closeIcon}
        aria-disabled={state.selected.length === 0}
        onClick={() => dispatch({ type: 'clear' })}
      >
        Clear
      </Button>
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
