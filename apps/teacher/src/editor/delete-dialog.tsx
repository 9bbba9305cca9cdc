import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { trashIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'

/** `name` is a quoted title, or a number of items. */
export function DeleteDialog({ name, onDelete }: { name: string; onDelete(): void }): VNode {
  return (
    <ConfirmDialog
      title={`Delete ${name}?`}
      cancel="Keep"
      confirm="Delete"
      icon={trashIcon}
      onConfirm={onDelete}
    >
      <p>
        Links that you have shared will still play, and their results can still be read. You can
        undo this until you close the page.
      </p>
    </ConfirmDialog>
  )
}
