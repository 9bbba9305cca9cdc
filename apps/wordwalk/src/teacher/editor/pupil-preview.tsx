import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon } from '@lexicade/ui-kit/icons'
import { tidyQuestion } from '@lexicade/word-data/write-lesson'
import type { VNode } from 'preact'
import { titleOf } from '../draft.ts'
import { Picture } from '../picture.tsx'
import { openQuestionOf, type EditorState } from './edits.ts'
import './pupil-preview.css'

/** The open question as the game's card shows it, once it has been answered. */
export function PupilPreview({ state }: { state: EditorState }): VNode {
  const { prompt, choices, correct, title, explanation, picture } = tidyQuestion(
    openQuestionOf(state),
  )
  return (
    <div class="pupil-preview">
      <p class="preview-board" dir="auto">
        {titleOf(state.draft)}
      </p>
      <div class="preview-card">
        <p class="lx-note" dir="auto">
          {title ?? `Question ${state.open + 1} of ${state.draft.questions.length}`}
        </p>
        <div class="preview-prompt">
          <Picture name={picture} size={64} />
          <p dir="auto">{prompt || 'Your question appears here.'}</p>
        </div>
        <ul>
          {choices.map((choice, index) => (
            <li key={index} class={correct.includes(index) ? 'right' : ''} dir="auto">
              {correct.includes(index) && <Icon path={checkIcon} size={18} />}
              {choice}
            </li>
          ))}
        </ul>
        {explanation && (
          <p class="lx-note" dir="auto">
            {explanation}
          </p>
        )}
      </div>
    </div>
  )
}
