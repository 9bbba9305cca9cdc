import { Button, IconButton } from '@lexicade/ui-kit/button'
import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { backIcon, trashIcon } from '@lexicade/ui-kit/icons'
import { SaveNote } from '@lexicade/ui-kit/save-note'
import { UndoButtons } from '@lexicade/ui-kit/undo-buttons'
import { LESSON_LIMITS } from '@lexicade/word-data/lesson'
import type { VNode } from 'preact'
import { problemWith, titleOf } from '../draft.ts'
import { eyeIcon, qrIcon } from '../icons.ts'
import type { Library } from '../library.ts'
import { goTo } from '../route.ts'
import { ShareDialog } from '../share/share-dialog.tsx'
import { openQuestion, retitle } from './edits.ts'
import { PupilPreview } from './pupil-preview.tsx'
import { Questions } from './questions.tsx'
import './editor.css'

interface EditorProps {
  library: Library
  id: string
}

function DeleteDialog({ library, id, title }: EditorProps & { title: string }): VNode {
  function remove(): void {
    goTo({ screen: 'lessons' })
    library.drafts.remove(id)
  }
  return (
    <ConfirmDialog
      title={`Delete “${title}”?`}
      cancel="Keep it"
      confirm="Delete"
      icon={trashIcon}
      onConfirm={remove}
    >
      <p>
        Links that you have shared will still play, and results that you have entered will stay. To
        read the codes of a version that has no results yet, you would have to import its link.
      </p>
    </ConfirmDialog>
  )
}

export function Editor({ library, id }: EditorProps): VNode {
  const { dialogs, messages } = useShell()
  const { drafts } = library
  const draft = drafts.draft.value

  function share(): void {
    const playable = library.findPlayable(id)
    if (playable) return dialogs.open(<ShareDialog library={library} playable={playable} />)
    const problems = draft.questions.map(problemWith)
    const index = problems.findIndex(Boolean)
    openQuestion(drafts, Math.max(index, 0))
    messages.toast(
      index < 0 ? 'Write a question first.' : `Question ${index + 1}: ${problems[index]}`,
    )
  }

  function preview(): void {
    dialogs.open(
      <Dialog title="Preview">
        <PupilPreview drafts={drafts} />
      </Dialog>,
    )
  }

  return (
    <>
      <div class="toolbar editor-tools">
        <IconButton
          label="Back to lessons"
          icon={backIcon}
          onClick={() => goTo({ screen: 'lessons' })}
        />
        <h1>Edit lesson</h1>
        <span class="spacer" />
        <UndoButtons of={drafts} />
        <IconButton label="Preview" icon={eyeIcon} class="preview-button" onClick={preview} />
        <Button variant="primary" icon={qrIcon} onClick={share}>
          Share
        </Button>
      </div>
      <div class="lx-stack editor">
        <div class="lx-stack">
          <label class="labelled">
            Lesson title
            <input
              class="lx-field lesson-title"
              dir="auto"
              placeholder="Untitled lesson"
              maxlength={LESSON_LIMITS.title}
              value={draft.title}
              onInput={(event) => retitle(drafts, event.currentTarget.value)}
            />
          </label>
          <Questions drafts={drafts} />
          <div class="toolbar">
            <SaveNote class="spacer" />
            <Button
              variant="quiet"
              icon={trashIcon}
              onClick={() =>
                dialogs.open(<DeleteDialog library={library} id={id} title={titleOf(draft)} />)
              }
            >
              Delete lesson
            </Button>
          </div>
        </div>
        <aside aria-labelledby="preview-heading">
          <h2 id="preview-heading">What pupils see after answering</h2>
          <PupilPreview drafts={drafts} />
        </aside>
      </div>
    </>
  )
}
