import { InputError } from '@lexicade/engine-core/input-error'
import { Button } from '../controls/button.tsx'
import type { Shell } from './context.ts'
import { Dialog } from './dialog.tsx'
import type { Dialogs } from './dialogs.ts'

/** Takes the fragment out of the address, so that a reload does not follow it again. */
export function clearFragment(): void {
  history.replaceState(null, '', location.pathname + location.search)
}

export function createLinkFollower(dialogs: Dialogs): Shell['followLinks'] {
  function explain(error: InputError): void {
    clearFragment()
    const dismiss = (
      <Button variant="primary" autofocus onClick={dialogs.close}>
        OK
      </Button>
    )
    dialogs.open(
      <Dialog title="This link did not open" actions={dismiss}>
        <p role="alert">{error.message}</p>
      </Dialog>,
    )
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
