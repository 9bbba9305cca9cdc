import type { DraftStore } from '@lexicade/engine-core/drafts'
import type { ComponentChildren, VNode } from 'preact'
import { Button } from '../controls/button.tsx'
import { plusIcon } from '../controls/icons.ts'
import { useShell } from '../shell/context.ts'
import { Dialog } from '../shell/dialog.tsx'
import { DraftRow } from './draft-row.tsx'
import { SaveNote } from './save-note.tsx'

interface DraftsDialogProps<Draft> {
  drafts: DraftStore<Draft>
  describe(draft: Draft): { name: string; note?: string; picture?: ComponentChildren }
}

/** Opens, starts and deletes an editor's drafts. */
export function DraftsDialog<Draft>({ drafts, describe }: DraftsDialogProps<Draft>): VNode {
  const { dialogs, tryOrExplain } = useShell()
  const closeAfter = (change: () => unknown) => (): Promise<void> =>
    tryOrExplain(() => {
      change()
      dialogs.close()
    })
  const actions = (
    <Button variant="primary" icon={plusIcon} onClick={closeAfter(() => drafts.create())}>
      New draft
    </Button>
  )
  return (
    <Dialog title="Drafts" actions={actions} class="drafts">
      {drafts.all.value.map(({ id, draft }) => (
        <DraftRow
          key={id}
          {...describe(draft)}
          isCurrent={id === drafts.openId.value}
          onOpen={closeAfter(() => drafts.open(id))}
          onDelete={() => drafts.remove(id)}
        />
      ))}
      {drafts.all.value.length === 0 && <p>Everything that you make is listed here.</p>}
      <SaveNote />
    </Dialog>
  )
}
