import { countOf } from '@lexicade/engine-core/wording'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { closeIcon, copyIcon, trashIcon, undoIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { DeleteDialog } from '../editor/delete-dialog.tsx'
import type { Organiser } from '../library/organiser.ts'
import { mergeIcon } from '../ui/icons.ts'

export function UndoBar({ organiser }: { organiser: Organiser }): VNode | null {
  const step = organiser.lastStep.value
  if (!step) return null
  return (
    <div class="action-bar">
      <p role="status">{step.summary}</p>
      <Button variant="primary" icon={undoIcon} onClick={organiser.undo}>
        Undo
      </Button>
      <IconButton variant="quiet" label="Hide" icon={closeIcon} onClick={organiser.forgetSteps} />
    </div>
  )
}

interface SelectionBarProps {
  organiser: Organiser
  /** In the order in which they were ticked, which a merge keeps. */
  ids: readonly string[]
  onDone(): void
}

export function SelectionBar({ organiser, ids, onDone }: SelectionBarProps): VNode {
  const { dialogs, tryOrExplain } = useShell()
  const run = (action: 'merge' | 'duplicate' | 'remove') => (): Promise<void> =>
    tryOrExplain(() => {
      organiser[action](ids)
      onDone()
    }, 'These cannot be merged')
  const confirmDelete = (): void =>
    dialogs.open(<DeleteDialog name={countOf(ids.length, 'item')} onDelete={run('remove')} />)

  return (
    <div class="action-bar" role="group" aria-label="Selected items">
      <p role="status">{ids.length} selected</p>
      <div class="tool-grid">
        <Button icon={mergeIcon} disabled={ids.length < 2} onClick={run('merge')}>
          Merge
        </Button>
        <Button icon={copyIcon} disabled={ids.length === 0} onClick={run('duplicate')}>
          Duplicate
        </Button>
        <Button icon={trashIcon} disabled={ids.length === 0} onClick={confirmDelete}>
          Delete
        </Button>
      </div>
      <IconButton variant="quiet" label="Stop selecting" icon={closeIcon} onClick={onDone} />
    </div>
  )
}
