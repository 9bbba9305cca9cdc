import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { AboutFields } from '../editor/about-fields.tsx'
import { EditorFooter, EditorToolbar, type EditorProps } from '../editor/editor-tools.tsx'
import { openDraft } from '../library/open-draft.ts'
import { blankLesson, problemWith } from '../model/lesson-draft.ts'
import { eyeIcon } from '../ui/icons.ts'
import { openQuestion } from './edits.ts'
import { PupilPreview } from './pupil-preview.tsx'
import { Questions } from './questions.tsx'
import './lesson-editor.css'

export function LessonEditor(props: EditorProps): VNode {
  const { dialogs, messages } = useShell()
  const drafts = openDraft(props.library, props.id, blankLesson)

  function showProblem(): void {
    const problems = drafts.draft.peek().questions.map(problemWith)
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
      <EditorToolbar {...props} drafts={drafts} onUnfinished={showProblem}>
        <IconButton label="Preview" icon={eyeIcon} class="preview-button" onClick={preview} />
      </EditorToolbar>
      <div class="lx-stack lesson-editor">
        <div class="lx-stack">
          <AboutFields drafts={drafts} />
          <Questions drafts={drafts} />
          <EditorFooter {...props} drafts={drafts} />
        </div>
        <aside aria-labelledby="preview-heading">
          <h2 id="preview-heading">What pupils see after answering</h2>
          <PupilPreview drafts={drafts} />
        </aside>
      </div>
    </>
  )
}
