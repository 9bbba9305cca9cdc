import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { shuffleIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { isFatal } from '../../rules/fire.ts'

export function ScrambleDialog({ host }: Pick<Game, 'host'>): VNode {
  const endsGame = isFatal(host.state.value.board, [])
  return (
    <ConfirmDialog
      title="Scramble the board?"
      cancel="Keep looking"
      confirm={endsGame ? 'Scramble anyway' : 'Scramble'}
      icon={endsGame ? undefined : shuffleIcon}
      focus={endsGame ? 'cancel' : 'confirm'}
      onConfirm={() => host.dispatch({ type: 'scramble' })}
    >
      <p>Every tile gets a new letter. It takes a move and starts a fire.</p>
      {endsGame && <p class="lx-problem">A fire would reach the bottom row and end the game.</p>}
    </ConfirmDialog>
  )
}
