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
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { isBlank, problemWith } from '../draft.ts'
import { Picture } from '../picture.tsx'
import {
  addQuestion,
  applyEdit,
  openQuestion,
  stateOf,
  type Drafts,
  deleteQuestion,
  duplicateQuestion,
  moveQuestion,
  replaceQuestion,
  type Edit,
} from './edits.ts'
import { QuestionForm } from './question-form.tsx'

const TOOLS = [
  { label: 'Move up', icon: upIcon, edit: moveQuestion(-1), step: -1 },
  { label: 'Move down', icon: downIcon, edit: moveQuestion(1), step: 1 },
  { label: 'Duplicate', icon: copyIcon, edit: duplicateQuestion },
  { label: 'Delete question', icon: trashIcon, edit: deleteQuestion },
]

interface ClosedProps {
  question: Question
  index: number
  onOpen(index: number): void
}

/** Up to 499 of these stand beside the one being typed in, so each is drawn only when it changes. */
function ClosedQuestion({ question, index, onOpen }: ClosedProps): VNode {
  return useMemo(
    () => <QuestionSummary question={question} index={index} onOpen={onOpen} />,
    [question, index, onOpen],
  )
}

function QuestionSummary({ question, index, onOpen }: ClosedProps): VNode {
  const problem = !isBlank(question) && problemWith(question)
  const answers = question.correct.map((at) => question.choices[at]).join(', ')
  return (
    <button type="button" class="closed-question" onClick={() => onOpen(index)}>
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
}

/** The lesson's questions, one of them open for editing. */
export function Questions({ drafts }: { drafts: Drafts }): VNode {
  const { messages } = useShell()
  const { draft, open } = stateOf(drafts)
  const count = draft.questions.length
  const onOpen = useCallback((index: number) => openQuestion(drafts, index), [drafts])
  const list = useRef<HTMLOListElement>(null)
  const shown = useRef({ open, count })
  const toolInUse = useRef<string>(undefined)

  // The form is built afresh in its new place, so focus has to follow it there.
  useLayoutEffect(() => {
    if (shown.current.open === open && shown.current.count === count) return
    shown.current = { open, count }
    const selector = toolInUse.current ? `[aria-label="${toolInUse.current}"]` : 'textarea'
    toolInUse.current = undefined
    if (document.hasFocus()) list.current?.querySelector<HTMLElement>(selector)?.focus()
  }, [open, count])

  function run(edit: Edit, tool?: string): void {
    const grows = edit === addQuestion || edit === duplicateQuestion
    if (grows && count >= LESSON_LIMITS.questions) {
      return messages.toast(`A lesson may have at most ${LESSON_LIMITS.questions} questions.`)
    }
    applyEdit(drafts, edit)
    const after = stateOf(drafts)
    const total = after.draft.questions.length
    toolInUse.current = after.open === open && total === count ? undefined : tool
    messages.announce(`Question ${after.open + 1} of ${total}`)
  }

  return (
    <>
      <ol class="questions" ref={list}>
        {draft.questions.map((question, index) =>
          index === open ? (
            <li key={index} class="panel lx-stack open-question">
              <div class="question-tools">
                <h2 class="number" aria-label={`Question ${index + 1}`}>
                  {index + 1}
                </h2>
                {TOOLS.map(({ label, icon, edit, step = 0 }) => (
                  <IconButton
                    key={label}
                    variant="quiet"
                    label={label}
                    icon={icon}
                    aria-disabled={!draft.questions[open + step]}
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
              <ClosedQuestion question={question} index={index} onOpen={onOpen} />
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
