import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { formatScore } from '../../rules/wording.ts'

export function FinishDialog({ host }: Pick<Game, 'host'>): VNode {
  const { dialogs } = useShell()
  const { score, date } = host.state.value
  const isFirstDaily = date && host.round.value.route.play === 'first'

  function finish(): void {
    dialogs.closeAll()
    host.dispatch({ type: 'finish' })
  }

  return (
    <ConfirmDialog
      title="End this game?"
      cancel="Keep playing"
      confirm="End game"
      onCancel={dialogs.closeAll}
      onConfirm={finish}
    >
      <p>
        Your score of {formatScore(score)} will stand{isFirstDaily && ' as this day’s result'}. You
        can also switch modes and come back to it later.
      </p>
    </ConfirmDialog>
  )
}
