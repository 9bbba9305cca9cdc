import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink } from '@lexicade/engine-core/link'
import { importProgress, progressLink } from '@lexicade/engine-core/transfer'
import { ConfirmDialog } from '../shell/confirm-dialog.tsx'
import type { Shell } from '../shell/context.ts'
import { clearFragment } from '../shell/links.tsx'

/** Asks first: the link may be someone else's, and a merge cannot be taken apart again. */
export async function offerProgressLink(shell: Shell, fragment: string): Promise<void> {
  const { site, saves, dialogs, messages } = shell
  const progress = await decodeLink(progressLink, fragment)
  clearFragment()

  function accept(): void {
    try {
      if (progress) importProgress(site.id, saves, progress)
      messages.toast('Progress added')
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      messages.notice(error.message)
    }
  }

  dialogs.open(
    <ConfirmDialog
      title="Add this progress?"
      cancel="Not now"
      confirm="Add progress"
      focus="confirm"
      onConfirm={accept}
    >
      <p>This link holds progress from another device. The best of both is kept.</p>
    </ConfirmDialog>,
  )
}
