import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { shuffleIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { ScrambleWarning } from '../moves.tsx'

export function ScrambleDialog({
  cost,
  loss,
  onConfirm,
}: ScrambleWarning & { onConfirm(): void }): VNode {
  return (
    <ConfirmDialog
      title="Scramble the board?"
      cancel="Keep looking"
      confirm={loss ? 'Scramble anyway' : 'Scramble'}
      icon={loss ? undefined : shuffleIcon}
      focus={loss ? 'cancel' : 'confirm'}
      onConfirm={onConfirm}
    >
      <p>{cost}</p>
      {loss && <p class="lx-problem">A fire would reach the bottom row and {loss}.</p>}
    </ConfirmDialog>
  )
}
