import { InputError } from '@lexicade/engine-core/input-error'
import type { Shell } from './context.ts'
import type { Dialogs } from './dialogs.ts'
import { ProblemDialog } from './problem-dialog.tsx'

/** Takes the fragment out of the address, so that a reload does not follow it again. */
export function clearFragment(): void {
  history.replaceState(null, '', location.pathname + location.search)
}

export function createLinkFollower(dialogs: Dialogs): Shell['followLinks'] {
  function explain(error: InputError): void {
    clearFragment()
    dialogs.open(<ProblemDialog title="This link did not open" message={error.message} />)
  }

  return (follow) => {
    async function followFragment(): Promise<void> {
      try {
        await follow(location.hash)
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        explain(error)
      }
    }
    addEventListener('hashchange', followFragment)
    return followFragment()
  }
}
