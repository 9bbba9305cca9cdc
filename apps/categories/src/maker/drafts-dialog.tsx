import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { DraftRow } from '@lexicade/ui-kit/draft-row'
import { SaveNote } from '@lexicade/ui-kit/save-note'
import type { VNode } from 'preact'
import { draftName } from './editing.ts'
import type { Workshop } from './workshop.ts'

export function DraftsDialog({ workshop }: { workshop: Workshop }): VNode {
  const { dialogs } = useShell()
  function open(id: string): void {
    workshop.open(id)
    dialogs.close()
  }
  return (
    <Dialog title="Drafts" size="wide">
      {workshop.drafts.value.map(({ id, groups }) => (
        <DraftRow
          key={id}
          name={draftName(groups)}
          isCurrent={id === workshop.openId.value}
          onOpen={() => open(id)}
          onDelete={() => workshop.remove(id)}
        />
      ))}
      <SaveNote />
    </Dialog>
  )
}
