import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink } from '@lexicade/engine-core/link'
import { importProgress, progressLink } from '@lexicade/engine-core/transfer'
import { Button } from '../controls/button.tsx'
import type { Shell } from '../shell/context.ts'
import { Dialog } from '../shell/dialog.tsx'
import { clearFragment } from '../shell/links.tsx'

/** Asks first: the link may be someone else's, and a merge cannot be taken apart again. */
export async function offerProgressLink(shell: Shell, fragment: string): Promise<void> {
  const { site, saves, dialogs, messages } = shell
  const progress = await decodeLink(progressLink, fragment)
  clearFragment()

  function accept(): void {
    dialogs.close()
    try {
      if (progress) importProgress(site.id, saves, progress)
      messages.toast('Progress added')
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      messages.notice(error.message)
    }
  }

  const actions = (
    <>
      <Button onClick={dialogs.close}>Not now</Button>
      <Button variant="primary" autofocus onClick={accept}>
        Add progress
      </Button>
    </>
  )
  dialogs.open(
    <Dialog title="Add this progress?" actions={actions}>
      <p>This link holds progress from another device. The best of both is kept.</p>
    </Dialog>,
  )
}
