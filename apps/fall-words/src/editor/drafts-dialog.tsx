import type { Store } from '@lexicade/engine-core/store'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { plusIcon, trashIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Level } from '../content/level.ts'
import { LevelThumbnail } from '../hud/level-thumbnail.tsx'
import type { Draft } from '../rules/drafts.ts'
import type { Workshop } from './workshop.ts'

const MOST_DRAFTS = 12

export const newDraftId = (): string => `draft-${Date.now().toString(36)}`

export function DraftsDialog({
  workshop,
  drafts,
}: {
  workshop: Workshop
  drafts: Store<Draft[]>
}): VNode {
  const { dialogs, messages } = useShell()
  const kept = drafts.state.value.toReversed()

  function open(id: string): void {
    workshop.open(id)
    dialogs.close()
  }

  function start(): void {
    if (kept.length < MOST_DRAFTS) open(newDraftId())
    else messages.toast(`There is room for ${MOST_DRAFTS} drafts. Delete one first.`)
  }

  function remove({ id }: Level): void {
    const wasOpen = workshop.level.peek().id === id
    drafts.update((all) => all.filter(({ level }) => level.id !== id))
    if (wasOpen) workshop.open(drafts.state.peek().at(-1)?.level.id ?? newDraftId())
    dialogs.close()
  }

  function confirmRemoval(level: Level): void {
    const choices = (
      <>
        <Button autofocus onClick={dialogs.close}>
          Keep it
        </Button>
        <Button variant="primary" onClick={() => remove(level)}>
          Delete
        </Button>
      </>
    )
    dialogs.open(
      <Dialog title="Delete this draft?" actions={choices}>
        <p>
          “{level.name}” will be gone for good. Links to it that you have shared will still work.
        </p>
      </Dialog>,
    )
  }

  const actions = (
    <Button variant="primary" icon={plusIcon} onClick={start}>
      New draft
    </Button>
  )
  return (
    <Dialog title="Drafts" actions={actions}>
      {kept.length === 0 && <p>Each change that you make is kept here, on this device.</p>}
      {kept.map(({ level, solution }) => (
        <div class="draft" key={level.id}>
          <Button onClick={() => open(level.id)}>
            <LevelThumbnail elements={level.elements} />
            <span>
              {level.name || 'Untitled'}{' '}
              <small class="lx-note">
                {solution ? 'Beaten: ready to share' : 'Not beaten yet'}
              </small>
            </span>
          </Button>
          <IconButton
            label={`Delete ${level.name}`}
            icon={trashIcon}
            variant="quiet"
            onClick={() => confirmRemoval(level)}
          />
        </div>
      ))}
    </Dialog>
  )
}
