import { Button } from '@lexicade/ui-kit/button'
import { retryIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Lookup } from './use-senses.ts'

export const NO_MEANING = 'A real word, but it is not in my pocket dictionary.'

export function LookupFailure({ retry }: Pick<Lookup, 'retry'>): VNode | null {
  if (!retry) return null
  return (
    <>
      <p role="alert">The meaning could not be downloaded. Check the connection.</p>
      <Button variant="primary" icon={retryIcon} onClick={retry}>
        Retry
      </Button>
    </>
  )
}
