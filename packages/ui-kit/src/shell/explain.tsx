import { InputError } from '@lexicade/engine-core/input-error'
import { Button } from '../controls/button.tsx'
import type { Dialogs } from './dialogs.ts'
import { isFailedDownload } from './errors.ts'
import { ProblemDialog } from './problem-dialog.tsx'

/** Older browsers remember a failed script, and an old tab's files may have left the host. */
const reloadOffer = (
  <>
    <p>If your connection is fine, this page may have been updated since you opened it.</p>
    <Button onClick={() => location.reload()}>Reload the page</Button>
  </>
)

/** Runs `work`. An `InputError` is shown under `title`, and a failed download offers Retry. */
export function tryOrExplain(
  dialogs: Pick<Dialogs, 'open'>,
  work: () => unknown,
  title = 'That did not work',
): Promise<void> {
  async function run(isRetry: boolean): Promise<void> {
    try {
      await work()
    } catch (error) {
      if (error instanceof InputError) {
        return dialogs.open(<ProblemDialog title={title} message={error.message} />)
      }
      if (!isFailedDownload(error)) throw error
      dialogs.open(
        <ProblemDialog
          title="That did not arrive"
          message="It could not be downloaded. Check your connection. You can carry on meanwhile."
          onRetry={() => run(true)}
        >
          {isRetry && navigator.onLine && reloadOffer}
        </ProblemDialog>,
      )
    }
  }
  return run(false)
}
