import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import { formatScore } from '../../wording.ts'
import type { Play } from '../play.ts'

export function FinishDialog({ session }: Pick<Play, 'session'>): VNode {
  const { dialogs } = useShell()
  const { score, date } = session.state.value

  function finish(): void {
    dialogs.closeAll()
    session.dispatch({ type: 'finish' })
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
        Your score of {formatScore(score)} will stand{date && ' as this day’s result'}. You can also
        switch modes and come back to it later.
      </p>
    </ConfirmDialog>
  )
}
