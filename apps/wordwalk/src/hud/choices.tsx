import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, closeIcon } from '@lexicade/ui-kit/icons'
import type { ComponentProps, VNode } from 'preact'
import type { Feedback } from '../play/conversation.ts'
import { labelOf, type Choice, type ChoiceTask } from '../rules/task.ts'
import './choices.css'

const MARKS = {
  right: { icon: checkIcon, label: 'right answer' },
  wrong: { icon: closeIcon, label: 'wrong answer' },
}

/** Whether two choices fit side by side on a phone, with no word broken. */
const fitsHalfRow = (text: string): boolean => text.length <= 20 && !/\S{11}/.test(text)

interface ChoiceButtonProps extends Pick<ComponentProps<'button'>, 'onClick' | 'style'> {
  task: ChoiceTask
  place: number
  feedback?: Feedback
}

function markOf(choice: Choice, feedback: Feedback | undefined): keyof typeof MARKS | undefined {
  if (!feedback) return undefined
  if (choice.isRight) return 'right'
  return choice.value === feedback.given ? 'wrong' : undefined
}

export function ChoiceButton({ task, place, feedback, ...rest }: ChoiceButtonProps): VNode {
  const choice = task.choices[place] as Choice
  const verdict = markOf(choice, feedback)
  return (
    <button
      type="button"
      class="choice"
      data-label={labelOf(task, place)}
      data-verdict={verdict}
      lang={choice.lang}
      aria-label={choice.text}
      aria-description={verdict && MARKS[verdict].label}
      aria-keyshortcuts={String(place + 1)}
      disabled={feedback !== undefined}
      {...rest}
    >
      {verdict && <Icon path={MARKS[verdict].icon} />}
      {choice.pictureUrl ? (
        <img src={choice.pictureUrl} alt={choice.text} />
      ) : (
        <span dir="auto">{choice.text}</span>
      )}
    </button>
  )
}

interface ChoicesProps extends Pick<ChoiceButtonProps, 'task' | 'feedback'> {
  onChoose(value: number): void
}

export function Choices({ task, feedback, onChoose }: ChoicesProps): VNode {
  const areShort = task.choices.every(({ text, pictureUrl }) => pictureUrl ?? fitsHalfRow(text))
  return (
    <div class="choices" data-short={areShort || undefined}>
      {task.choices.map(({ value }, place) => (
        <ChoiceButton
          key={value}
          task={task}
          place={place}
          feedback={feedback}
          onClick={() => onChoose(value)}
        />
      ))}
    </div>
  )
}
