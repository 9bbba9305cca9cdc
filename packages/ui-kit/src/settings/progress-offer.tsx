import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink } from '@lexicade/engine-core/link'
import { progressLink } from '@lexicade/engine-core/transfer'
import { ConfirmDialog } from '../shell/confirm-dialog.tsx'
import type { Shell } from '../shell/context.ts'
import { clearFragment } from '../shell/links.tsx'
import { ProblemDialog } from '../shell/problem-dialog.tsx'
import { addProgress } from './add-progress.ts'

/** Asks first: the link may be someone else's, and a merge cannot be taken apart again. */
export async function offerProgressLink(shell: Shell, fragment: string): Promise<void> {
  const { dialogs } = shell
  const progress = await decodeLink(progressLink, fragment)
  clearFragment()

  function accept(): void {
    try {
      if (progress) addProgress(shell, progress)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      dialogs.open(<ProblemDialog title="This progress is not saved" message={error.message} />)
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
