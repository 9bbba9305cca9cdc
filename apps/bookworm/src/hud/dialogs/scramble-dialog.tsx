import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { shuffleIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { isFatal } from '../../rules/fire.ts'
import type { Play } from '../play.ts'

export function ScrambleDialog({ session }: Pick<Play, 'session'>): VNode {
  const endsGame = isFatal(session.state.value.board, [])
  return (
    <ConfirmDialog
      title="Scramble the board?"
      cancel="Keep looking"
      confirm={endsGame ? 'Scramble anyway' : 'Scramble'}
      icon={endsGame ? undefined : shuffleIcon}
      focus={endsGame ? 'cancel' : 'confirm'}
      onConfirm={() => session.dispatch({ type: 'scramble' })}
    >
      <p>Every tile gets a new letter. It takes a move and starts a fire.</p>
      {endsGame && <p class="lx-problem">A fire would reach the bottom row and end the game.</p>}
    </ConfirmDialog>
  )
}
