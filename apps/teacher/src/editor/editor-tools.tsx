import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { backIcon, trashIcon } from '@lexicade/ui-kit/icons'
import { SaveNote } from '@lexicade/ui-kit/save-note'
import { UndoButtons } from '@lexicade/ui-kit/undo-buttons'
import type { ComponentChildren, VNode } from 'preact'
import type { Library } from '../library/library.ts'
import type { OpenDraft } from '../library/open-draft.ts'
import type { Organiser } from '../library/organiser.ts'
import { nounOf, titleOf, type Draft } from '../model/draft.ts'
import { goTo } from '../navigation/route.ts'
import { ShareDialog } from '../share/share-dialog.tsx'
import { qrIcon } from '../ui/icons.ts'
import { DeleteDialog } from './delete-dialog.tsx'
import './editor.css'

export interface EditorProps {
  library: Library
  organiser: Organiser
  /** The route's. Everything that the editor shows and does is about this item. */
  id: string
}

type ToolProps<Kind> = EditorProps & { drafts: OpenDraft<Kind> }

interface EditorToolbarProps<Kind> extends ToolProps<Kind> {
  /** Runs in place of sharing, to point at what is missing. */
  onUnfinished(): void
  children?: ComponentChildren
}

export function EditorToolbar<Kind extends Draft>(props: EditorToolbarProps<Kind>): VNode {
  const { library, id, drafts } = props
  const { dialogs } = useShell()

  function share(): void {
    const playable = library.findPlayable(id)
    if (playable) dialogs.open(<ShareDialog library={library} playable={playable} />)
    else props.onUnfinished()
  }

  return (
    <div class="toolbar editor-tools">
      <IconButton
        label="Back to the library"
        icon={backIcon}
        onClick={() => goTo({ screen: 'library' })}
      />
      <h1>Edit {nounOf(drafts.draft.peek())}</h1>
      <span class="spacer" />
      <UndoButtons of={drafts} />
      {props.children}
      <Button variant="primary" icon={qrIcon} onClick={share}>
        Share
      </Button>
    </div>
  )
}

export function EditorFooter<Kind extends Draft>({
  organiser,
  id,
  drafts,
}: ToolProps<Kind>): VNode {
  const { dialogs } = useShell()

  function remove(): void {
    goTo({ screen: 'library' })
    organiser.remove([id])
  }

  const confirm = (): void =>
    dialogs.open(<DeleteDialog name={`“${titleOf(drafts.draft.peek())}”`} onDelete={remove} />)
  return (
    <div class="toolbar">
      <SaveNote class="spacer" />
      <Button variant="quiet" icon={trashIcon} onClick={confirm}>
        Delete {nounOf(drafts.draft.peek())}
      </Button>
    </div>
  )
}
