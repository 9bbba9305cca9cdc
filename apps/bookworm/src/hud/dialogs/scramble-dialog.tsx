import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { shuffleIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { isFatal } from '../../rules/fire.ts'
import type { Play } from '../play.ts'

export function ScrambleDialog({ session }: Pick<Play, 'session'>): VNode {
  const { dialogs } = useShell()
  const endsGame = isFatal(session.state.value.board, [])

  function scramble(): void {
    dialogs.close()
    session.dispatch({ type: 'scramble' })
  }

  const actions = (
    <>
      <Button autofocus={endsGame} onClick={dialogs.close}>
        Keep looking
      </Button>
      <Button autofocus={!endsGame} variant="primary" icon={shuffleIcon} onClick={scramble}>
        Scramble
      </Button>
    </>
  )
  return (
    <Dialog title="Scramble the board?" actions={actions}>
      <p>Every tile gets a new letter. It takes a move and starts a fire.</p>
      {endsGame && <p class="lx-problem">A fire would reach the bottom row and end the game.</p>}
    </Dialog>
  )
}
