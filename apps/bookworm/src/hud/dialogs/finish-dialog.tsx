import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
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

  const actions = (
    <>
      <Button autofocus onClick={dialogs.closeAll}>
        Keep playing
      </Button>
      <Button variant="primary" onClick={finish}>
        End game
      </Button>
    </>
  )
  return (
    <Dialog title="End this game?" actions={actions}>
      <p>
        Your score of {formatScore(score)} will stand{date && ' as this day’s result'}. You can also
        switch modes and come back to it later.
      </p>
    </Dialog>
  )
}
