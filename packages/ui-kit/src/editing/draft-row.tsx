import type { ComponentChildren, VNode } from 'preact'
import { IconButton } from '../controls/button.tsx'
import { EntryButton } from '../controls/entry-button.tsx'
import { trashIcon } from '../controls/icons.ts'
import { ConfirmDialog } from '../shell/confirm-dialog.tsx'
import { useShell } from '../shell/context.ts'
import './draft-row.css'

interface DraftRowProps {
  name: string
  note?: string
  picture?: ComponentChildren
  isCurrent: boolean
  onOpen(): void
  /** Runs only once the maker has confirmed. */
  onDelete(): void
}

/** One draft in an editor's list of them. */
export function DraftRow({ onOpen, onDelete, ...entry }: DraftRowProps): VNode {
  const { dialogs } = useShell()

  function askToDelete(): void {
    dialogs.open(
      <ConfirmDialog
        title="Delete this draft?"
        cancel="Keep it"
        confirm="Delete"
        icon={trashIcon}
        onConfirm={onDelete}
      >
        <p>
          “<bdi>{entry.name}</bdi>” will be gone for good. Links that you have shared will still
          work.
        </p>
      </ConfirmDialog>,
    )
  }

  return (
    <div class="lx-draft">
      <EntryButton {...entry} onClick={onOpen} />
      <IconButton
        label={`Delete ${entry.name}`}
        icon={trashIcon}
        variant="quiet"
        onClick={askToDelete}
      />
    </div>
  )
}
