import { replaced } from '@lexicade/engine-core/arrays'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { Caution } from '@lexicade/ui-kit/caution'
import { useShell } from '@lexicade/ui-kit/context'
import { closeIcon, plusIcon } from '@lexicade/ui-kit/icons'
import { LESSON_LIMITS, type Question } from '@lexicade/word-data/lesson'
import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { problemWith } from '../model/lesson-draft.ts'
import { PictureDialog } from '../pictures/picture-dialog.tsx'
import { pictureIcon } from '../ui/icons.ts'
import { Picture } from '../ui/picture.tsx'
import { Tick } from '../ui/tick.tsx'
import { removeChoice, toggleCorrect } from './edits.ts'
import './question-form.css'

interface FormProps {
  question: Question
  /** `field` names the input, so that Undo treats consecutive typing in it as one step. */
  onChange(question: Question, field?: string): void
}

function Choices({ question, onChange }: FormProps): VNode {
  const { choices, correct } = question
  const fieldset = useRef<HTMLFieldSetElement>(null)

  function changeAndFocus(next: Question, focusAt: number): void {
    onChange(next)
    requestAnimationFrame(() =>
      fieldset.current?.querySelectorAll<HTMLElement>('.lx-field')[focusAt]?.focus(),
    )
  }

  return (
    <fieldset class="choices" ref={fieldset}>
      <legend>
        Choices <small>Tick each right answer.</small>
      </legend>
      {choices.map((choice, index) => (
        <div key={index} class="choice" data-right={correct.includes(index) || undefined}>
          <Tick
            label={`Choice ${index + 1} is right`}
            isTicked={correct.includes(index)}
            onToggle={() => onChange(toggleCorrect(question, index))}
          />
          <input
            class="lx-field"
            dir="auto"
            aria-label={`Choice ${index + 1}`}
            maxlength={LESSON_LIMITS.choice}
            value={choice}
            onInput={({ currentTarget: { value } }) =>
              onChange({ ...question, choices: replaced(choices, index, value) }, `choice ${index}`)
            }
          />
          {choices.length > LESSON_LIMITS.minChoices && (
            <IconButton
              variant="quiet"
              label={`Remove choice ${index + 1}`}
              icon={closeIcon}
              onClick={() => changeAndFocus(removeChoice(question, index), Math.max(index - 1, 0))}
            />
          )}
        </div>
      ))}
      {choices.length < LESSON_LIMITS.maxChoices && (
        <Button
          variant="quiet"
          icon={plusIcon}
          onClick={() => changeAndFocus({ ...question, choices: [...choices, ''] }, choices.length)}
        >
          Add a choice
        </Button>
      )}
    </fieldset>
  )
}

export function QuestionForm({ question, onChange }: FormProps): VNode {
  const { dialogs } = useShell()
  const problem = problemWith(question)
  const bind = (field: 'prompt' | 'explanation' | 'title'): object => ({
    class: 'lx-field',
    dir: 'auto',
    maxlength: LESSON_LIMITS[field],
    value: question[field] ?? '',
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ ...question, [field]: currentTarget.value }, field),
  })
  const choosePicture = (): void =>
    dialogs.open(<PictureDialog onChoose={(picture) => onChange({ ...question, picture })} />)

  return (
    <>
      <label class="labelled">
        Question
        <textarea rows={2} placeholder="She ___ to school every day." {...bind('prompt')} />
      </label>
      <Choices question={question} onChange={onChange} />
      <label class="labelled">
        <span>
          Explanation <small>Optional</small>
        </span>
        <textarea rows={2} {...bind('explanation')} />
      </label>
      <div class="extras">
        <label class="labelled">
          <span>
            Heading <small>Optional</small>
          </span>
          <input {...bind('title')} />
        </label>
        <Button icon={question.picture ? undefined : pictureIcon} onClick={choosePicture}>
          <Picture name={question.picture} size={28} isDecoration />
          {question.picture ? 'Change picture' : 'Add a picture'}
        </Button>
      </div>
      {problem && <Caution>{problem}</Caution>}
    </>
  )
}
