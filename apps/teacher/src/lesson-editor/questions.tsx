import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import {
  copyIcon,
  downIcon,
  plusIcon,
  trashIcon,
  upIcon,
  warningIcon,
} from '@lexicade/ui-kit/icons'
import { LESSON_LIMITS, type Question } from '@lexicade/word-data/lesson'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { problemWith } from '../model/lesson-draft.ts'
import { Picture } from '../ui/picture.tsx'
import {
  addQuestion,
  applyEdit,
  openQuestion,
  openIndexOf,
  type Drafts,
  deleteQuestion,
  duplicateQuestion,
  moveQuestion,
  replaceQuestion,
  type Edit,
} from './edits.ts'
import { QuestionForm } from './question-form.tsx'

const ACTIONS = [
  { label: 'Move up', icon: upIcon, edit: moveQuestion(-1), step: -1 },
  { label: 'Move down', icon: downIcon, edit: moveQuestion(1), step: 1 },
  { label: 'Duplicate', icon: copyIcon, edit: duplicateQuestion },
  { label: 'Delete question', icon: trashIcon, edit: deleteQuestion },
]

interface ClosedProps {
  drafts: Drafts
  question: Question
  index: number
}

/** Memoised, so that a keystroke in the open question does not render up to 499 others again. */
function ClosedQuestion({ drafts, question, index }: ClosedProps): VNode {
  return useMemo(() => {
    const problem = problemWith(question)
    const answers = question.correct.map((at) => question.choices[at]).join(', ')
    return (
      <button
        type="button"
        class="panel closed-question"
        onClick={() => openQuestion(drafts, index)}
      >
        <span class="number">{index + 1}</span>
        <span class="summary">
          <b dir="auto">{question.prompt.trim() || 'Empty question'}</b>
          <small class={problem ? 'unfinished' : ''}>
            {problem && <Icon path={warningIcon} size={15} />}
            {problem || answers}
          </small>
        </span>
        <Picture name={question.picture} size={36} isDecoration />
      </button>
    )
  }, [drafts, question, index])
}

/** The lesson's questions, one of them open for editing. */
export function Questions({ drafts }: { drafts: Drafts }): VNode {
  const { messages } = useShell()
  const { questions } = drafts.draft.value
  const open = openIndexOf(drafts)
  const count = questions.length
  const list = useRef<HTMLOListElement>(null)
  const shown = useRef({ open, count })
  const lastAction = useRef<string>(undefined)

  // Opening another question remounts the form, which would otherwise lose the focus.
  useLayoutEffect(() => {
    if (shown.current.open === open && shown.current.count === count) return
    shown.current = { open, count }
    const selector = lastAction.current ? `[aria-label="${lastAction.current}"]` : 'textarea'
    lastAction.current = undefined
    if (document.hasFocus()) list.current?.querySelector<HTMLElement>(selector)?.focus()
  }, [open, count])

  function run(edit: Edit, action?: string): void {
    const grows = edit === addQuestion || edit === duplicateQuestion
    if (grows && count >= LESSON_LIMITS.questions) {
      return messages.toast(`A lesson may have at most ${LESSON_LIMITS.questions} questions.`)
    }
    applyEdit(drafts, edit)
    const nowOpen = openIndexOf(drafts)
    const total = drafts.draft.value.questions.length
    lastAction.current = nowOpen === open && total === count ? undefined : action
    messages.announce(`Question ${nowOpen + 1} of ${total}`)
  }

  return (
    <>
      <ol class="lx-stack questions" ref={list}>
        {questions.map((question, index) =>
          index === open ? (
            <li key={index} class="panel lx-stack open-question">
              <div class="question-actions">
                <h2 class="number" aria-label={`Question ${index + 1}`}>
                  {index + 1}
                </h2>
                {ACTIONS.map(({ label, icon, edit, step = 0 }) => (
                  <IconButton
                    key={label}
                    variant="quiet"
                    label={label}
                    icon={icon}
                    aria-disabled={!questions[open + step]}
                    onClick={() => run(edit, label)}
                  />
                ))}
              </div>
              <QuestionForm
                question={question}
                onChange={(next, field) => applyEdit(drafts, replaceQuestion(next), field)}
              />
            </li>
          ) : (
            <li key={index}>
              <ClosedQuestion drafts={drafts} question={question} index={index} />
            </li>
          ),
        )}
      </ol>
      <Button class="add-question" variant="quiet" icon={plusIcon} onClick={() => run(addQuestion)}>
        Add a question
      </Button>
    </>
  )
}
