import { decodeLink } from '@lexicade/engine-core/link'
import { progressLink } from '@lexicade/engine-core/transfer'
import { ConfirmDialog } from '../shell/confirm-dialog.tsx'
import type { Shell } from '../shell/context.ts'
import { addProgress } from './add-progress.ts'

/** Asks first: the link may be someone else's, and a merge cannot be taken apart again. */
export async function offerProgressLink(shell: Shell, fragment: string): Promise<void> {
  const { dialogs, transfer } = shell
  const progress = await decodeLink(progressLink, fragment)
  const accept = (): Promise<void> =>
    shell.tryOrExplain(
      () => progress && addProgress(shell, progress),
      `This ${transfer.noun} is not saved`,
    )

  dialogs.open(
    <ConfirmDialog
      title={`Add this ${transfer.noun}?`}
      cancel="Not now"
      confirm={`Add ${transfer.noun}`}
      focus="confirm"
      onConfirm={accept}
    >
      <p>This link comes from another device. The best of both is kept.</p>
    </ConfirmDialog>,
  )
}
