import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { TransferDialog } from '@lexicade/ui-kit/transfer-dialog'
import type { VNode } from 'preact'
import { otherAddress } from '../navigation/sites.ts'

/** A browser keeps each origin's storage apart, so work at the older address has to be carried over. */
export function OtherAddress({ hasWork }: { hasWork: boolean }): VNode | null {
  const { dialogs } = useShell()
  const other = otherAddress()
  if (!other || (!other.isNewer && hasWork)) return null
  const { url, isNewer } = other
  const { host } = new URL(url)
  if (!isNewer) {
    return (
      <p class="lx-note">
        Did you use the teachers’ page in WordWalk? <a href={url}>Your work is still at {host}</a>,
        and you can carry it over from there.
      </p>
    )
  }
  const about = `Open the link, or save a file and restore it at ${host}. Your work stays here too.`
  return (
    <section class="panel toolbar backup" aria-label="New address">
      <p class="spacer">
        <b>This site is now also at {host}.</b> You can go on working here.
      </p>
      <div class="lx-row">
        {hasWork && (
          <Button
            variant="primary"
            onClick={() => dialogs.open(<TransferDialog destination={url} about={about} />)}
          >
            Carry my work over
          </Button>
        )}
        <LinkButton href={url}>Open the new address</LinkButton>
      </div>
    </section>
  )
}
