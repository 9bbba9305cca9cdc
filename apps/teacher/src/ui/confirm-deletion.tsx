import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { trashIcon } from '@lexicade/ui-kit/icons'
import type { ComponentChildren, VNode } from 'preact'

interface ConfirmDeletionProps {
  title: string
  onDelete(): void
  /** What will be lost, and what will not. */
  children: ComponentChildren
}

export function ConfirmDeletion({ title, onDelete, children }: ConfirmDeletionProps): VNode {
  return (
    <ConfirmDialog
      title={title}
      cancel="Keep"
      confirm="Delete"
      icon={trashIcon}
      onConfirm={onDelete}
    >
      <p>{children}</p>
    </ConfirmDialog>
  )
}
