import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { retryIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'

export function DownloadFailure({ retry }: { retry(): void }): VNode {
  const { dialogs } = useShell()
  function tryAgain(): void {
    dialogs.close()
    retry()
  }
  const action = (
    <Button variant="primary" icon={retryIcon} autofocus onClick={tryAgain}>
      Try again
    </Button>
  )
  return (
    <Dialog title="That puzzle did not arrive" actions={action}>
      <p role="alert">It could not be downloaded. Check your connection. Your progress is safe.</p>
    </Dialog>
  )
}
