import type { VNode } from 'preact'
import { ConfirmDeletion } from '../ui/confirm-deletion.tsx'

/** `name` is a quoted title, or a number of items. */
export function DeleteDialog({ name, onDelete }: { name: string; onDelete(): void }): VNode {
  return (
    <ConfirmDeletion title={`Delete ${name}?`} onDelete={onDelete}>
      Links that you have shared will still play, and their results can still be read. You can undo
      this until you close the page.
    </ConfirmDeletion>
  )
}
