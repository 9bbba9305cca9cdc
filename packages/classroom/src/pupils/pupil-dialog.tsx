import { localDate } from '@lexicade/engine-core/calendar'
import type { Store } from '@lexicade/engine-core/store'
import { formatDate } from '@lexicade/engine-core/wording'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { EntryButton } from '@lexicade/ui-kit/entry-button'
import { trashIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { NameForm } from './name-form.tsx'
import type { Pupil, PupilId } from './pupils.ts'
import './pupil-dialog.css'

const COLOURS = ['#ffd24d', '#ffb3cd', '#a8d8f5', '#b4e3cf', '#d3c4f7', '#ffc08a']

interface PupilDialogProps {
  pupils: Store<Pupil[]>
  /** Those who have played here without giving a name, and may go back to their work. */
  unnamed: readonly PupilId[]
  /** The id for someone new. Without it, only those who have played before can be chosen. */
  newId?: PupilId
  /** The dialog has closed by then. */
  onChoose(id: PupilId): void
  /** Delete the pupil's work. Without it, no name can be removed. */
  onRemove?: ((id: PupilId) => void) | undefined
}

function describeStart(id: PupilId): string {
  if (id === 0) return 'I played before'
  const start = new Date(id)
  const day = formatDate(localDate(start), { day: 'numeric', month: 'long' })
  return `I started on ${day} at ${start.toLocaleTimeString('en-GB', { timeStyle: 'short' })}`
}

/** Asks who is playing. It shows names, and nothing of anyone's work. */
export function PupilDialog({
  pupils,
  unnamed,
  newId,
  onChoose,
  onRemove,
}: PupilDialogProps): VNode {
  const { dialogs } = useShell()
  const [isRemoving, setRemoving] = useState(false)
  const known = [...pupils.state.value].sort((a, b) =>
    a.name.localeCompare(b.name, 'en', { numeric: true }),
  )

  function choose(id: PupilId, name = ''): void {
    if (name) pupils.update((all) => [...all.filter((pupil) => pupil.id !== id), { id, name }])
    dialogs.close()
    onChoose(id)
  }

  function askToRemove({ id, name }: Pupil): void {
    function remove(): void {
      pupils.update((all) => all.filter((pupil) => pupil.id !== id))
      onRemove?.(id)
    }
    dialogs.open(
      <ConfirmDialog title="Remove this pupil?" cancel="Cancel" confirm="Remove" onConfirm={remove}>
        <p>
          This deletes the work of <bdi>{name}</bdi> from this device.
        </p>
      </ConfirmDialog>,
    )
  }

  return (
    <Dialog title="Who is playing?">
      {known.length > 0 && (
        <div class="pupils">
          {known.map((pupil) => (
            <div key={pupil.id}>
              <EntryButton
                name={pupil.name}
                picture={
                  <i aria-hidden="true" style={{ background: COLOURS[pupil.id % COLOURS.length] }}>
                    {Array.from(pupil.name)[0]}
                  </i>
                }
                onClick={() => choose(pupil.id)}
              />
              {isRemoving && (
                <IconButton
                  label={`Remove ${pupil.name}`}
                  icon={trashIcon}
                  onClick={() => askToRemove(pupil)}
                />
              )}
            </div>
          ))}
        </div>
      )}
      {unnamed.map((id) => (
        <EntryButton key={id} name={describeStart(id)} onClick={() => choose(id)} />
      ))}
      {newId !== undefined && (
        <NameForm pupils={known} action="Start" onName={(name) => choose(newId, name)} />
      )}
      {known.length > 0 && onRemove && (
        <Button variant="quiet" class="pupils-edit" onClick={() => setRemoving(!isRemoving)}>
          {isRemoving ? 'Done' : 'Remove a name'}
        </Button>
      )}
    </Dialog>
  )
}
