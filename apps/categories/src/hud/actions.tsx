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
import type { VNode } from 'preact'
import { GROUP_SIZE } from '../content/puzzle.ts'
import { isOver } from '../rules/game.ts'
import { nextHintedGroup } from '../rules/hints.ts'
import type { Table } from '../table.ts'
import { BackToMaker, NextButton } from './next-button.tsx'
import { openDialog } from './open-dialog.tsx'

/** The buttons below the board. Idle ones stay focusable, so that pressing one never drops the focus. */
export function Actions({ table }: { table: Table }): VNode {
  const shell = useShell()
  const { dispatch, state, place } = table.round.value
  const game = state.value
  const isFull = game.selected.length === GROUP_SIZE

  if (isOver(game)) {
    return (
      <div class="actions" key="over">
        <Button icon={retryIcon} onClick={() => dispatch({ type: 'restart' })}>
          Replay
        </Button>
        <Button icon={chartIcon} onClick={() => openDialog(shell, 'results', table)}>
          Results
        </Button>
        <NextButton table={table} />
      </div>
    )
  }
  return (
    <div class="actions" key="playing">
      {place.mode === 'shared' && place.isTrial && <BackToMaker />}
      <Button icon={shuffleIcon} onClick={() => dispatch({ type: 'shuffle' })}>
        Shuffle
      </Button>
      <Button
        icon={hintIcon}
        aria-disabled={nextHintedGroup(game) === undefined}
        onClick={() => dispatch({ type: 'hint' })}
      >
        Hint
      </Button>
      <Button
        icon={closeIcon}
        aria-disabled={game.selected.length === 0}
        onClick={() => dispatch({ type: 'clear' })}
      >
        Clear
      </Button>
      {(table.options.state.value.needsSubmit || isFull) && (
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
