import { tidyQuestion } from '@lexicade/word-data/write-lesson'
import type { VNode } from 'preact'
import { titleOf } from '../model/draft.ts'
import { blankQuestion } from '../model/lesson-draft.ts'
import { Picture } from '../ui/picture.tsx'
import { Answers } from '../ui/question-list.tsx'
import { openIndexOf, type Drafts } from './edits.ts'
import './pupil-preview.css'

/** The open question as the game's card shows it, once it has been answered. */
export function PupilPreview({ drafts }: { drafts: Drafts }): VNode {
  const draft = drafts.draft.value
  const open = openIndexOf(drafts)
  const question = tidyQuestion(draft.questions[open] ?? blankQuestion())
  return (
    <div class="pupil-preview">
      <p class="preview-board" dir="auto">
        {titleOf(draft)}
      </p>
      <div class="preview-card">
        <p class="lx-note" dir="auto">
          {question.title ?? `Question ${open + 1} of ${draft.questions.length}`}
        </p>
        <div class="preview-prompt">
          <Picture name={question.picture} size={64} />
          <p dir="auto">{question.prompt || 'Your question appears here.'}</p>
        </div>
        <Answers question={question} tickSize={18} />
      </div>
    </div>
  )
}
