import type { Store } from '@lexicade/engine-core/store'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { DraftRow } from '@lexicade/ui-kit/draft-row'
import { plusIcon } from '@lexicade/ui-kit/icons'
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
  const kept = [...drafts.state.value].reverse()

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
  }

  const actions = (
    <Button variant="primary" icon={plusIcon} onClick={start}>
      New draft
    </Button>
  )
  return (
    <Dialog title="Drafts" actions={actions} class="drafts">
      {kept.length === 0 && <p>Each level that you make is listed here.</p>}
      {kept.map(({ level, solution }) => (
        <DraftRow
          key={level.id}
          name={level.name || 'Untitled'}
          note={solution ? 'Beaten: ready to share' : 'Not beaten yet'}
          picture={<LevelThumbnail elements={level.elements} />}
          isCurrent={level.id === workshop.level.value.id}
          onOpen={() => open(level.id)}
          onDelete={() => remove(level)}
        />
      ))}
    </Dialog>
  )
}
