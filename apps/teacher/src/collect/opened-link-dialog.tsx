import { longDate } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { linkIcon } from '@lexicade/ui-kit/icons'
import { LinkDialog } from '@lexicade/ui-kit/link-dialog'
import type { VNode } from 'preact'
import { deleteResult } from '../library/classes.ts'
import type { Tally } from '../library/collect.ts'
import type { Library } from '../library/library.ts'
import { TallyView } from './tally-view.tsx'

interface OpenedLinkProps {
  library: Library
  tally: Tally
  url: string
}

/** Follows the opening of a result's link, by the teacher or, in error, by its pupil. */
export function OpenedLinkDialog({ library, tally, url }: OpenedLinkProps): VNode {
  const { dialogs } = useShell()
  const [added] = tally.added
  const result = library.results.get(added ?? tally.repeated[0] ?? '')

  function sendOn(): void {
    if (added) deleteResult(library, added)
    dialogs.close()
    dialogs.open(
      <LinkDialog title="Hand in" url={url}>
        <p>Send this link to your teacher, or show them the code.</p>
      </LinkDialog>,
    )
  }

  const done = (
    <Button variant="primary" autofocus onClick={dialogs.close}>
      Done
    </Button>
  )
  const title = added ? 'Result added' : 'Already in the record'
  return (
    <Dialog title={result ? title : 'No result was added'} actions={done}>
      {result && (
        <p class="handed-in">
          <b dir="auto">{result.pupil || 'No name'}</b>
          <bdi>{result.title}</bdi>, {longDate(result.date)}
        </p>
      )}
      <TallyView library={library} tally={tally} hasNames={false} />
      {result && (
        <div class="for-pupils lx-stack">
          <p>
            <b>Is this your own result?</b> This page is for teachers, and sends nothing. Your
            teacher gets your result when they open the link.
          </p>
          <Button icon={linkIcon} onClick={sendOn}>
            Send it to my teacher
          </Button>
        </div>
      )}
    </Dialog>
  )
}
