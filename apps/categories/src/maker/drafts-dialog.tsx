import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { trashIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Desk } from './desk.ts'
import type { Draft } from './drafts.ts'
import { draftName } from './editing.ts'

function DeleteDialog({ draft, desk }: { draft: Draft; desk: Desk }): VNode {
  const { dialogs } = useShell()
  function remove(): void {
    desk.remove(draft.id)
    dialogs.close()
  }
  const actions = (
    <>
      <Button autofocus onClick={dialogs.close}>
        Keep
      </Button>
      <Button variant="primary" icon={trashIcon} onClick={remove}>
        Delete
      </Button>
    </>
  )
  return (
    <Dialog title="Delete this draft?" actions={actions}>
      <p dir="auto">{draftName(draft.groups)}</p>
      <p class="lx-note">Links that you have shared will still work.</p>
    </Dialog>
  )
}

export function DraftsDialog({ desk }: { desk: Desk }): VNode {
  const { dialogs } = useShell()
  function open({ id }: Draft): void {
    desk.open(id)
    dialogs.close()
  }
  return (
    <Dialog title="Drafts" size="wide">
      {desk.drafts.value.map((draft) => (
        <div key={draft.id} class="draft">
          <Button
            class="entry"
            variant={draft.id === desk.openId.value ? 'primary' : 'plain'}
            aria-current={draft.id === desk.openId.value}
            onClick={() => open(draft)}
          >
            <span dir="auto">{draftName(draft.groups)}</span>
          </Button>
          <IconButton
            label={`Delete ${draftName(draft.groups)}`}
            icon={trashIcon}
            variant="quiet"
            onClick={() => dialogs.open(<DeleteDialog draft={draft} desk={desk} />)}
          />
        </div>
      ))}
      <p class="lx-note">Whatever you type is kept on this device, as you type it.</p>
    </Dialog>
  )
}
