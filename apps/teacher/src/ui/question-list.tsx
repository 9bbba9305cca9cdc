import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon } from '@lexicade/ui-kit/icons'
import type { Question } from '@lexicade/word-data/lesson'
import type { VNode } from 'preact'
import { Picture } from './picture.tsx'
import './question-list.css'

/** A question's choices with the right ones ticked, then its explanation. */
export function Answers({ question, tickSize }: { question: Question; tickSize: number }): VNode {
  const { choices, correct, explanation } = question
  return (
    <>
      <ul>
        {choices.map((choice, at) => (
          <li key={at} class={correct.includes(at) ? 'right' : ''} dir="auto">
            {correct.includes(at) && <Icon path={checkIcon} size={tickSize} />}
            {choice}
            {correct.includes(at) && <span class="visually-hidden"> (correct)</span>}
          </li>
        ))}
      </ul>
      {explanation && (
        <p class="lx-note" dir="auto">
          {explanation}
        </p>
      )}
    </>
  )
}

export function QuestionList({ questions }: { questions: readonly Question[] }): VNode {
  return (
    <ol class="question-list" aria-label="Questions">
      {questions.map((question, index) => (
        <li key={index}>
          <span class="number">{index + 1}</span>
          <div>
            <p class="prompt" dir="auto">
              {question.prompt}
            </p>
            <Answers question={question} tickSize={16} />
          </div>
          <Picture name={question.picture} size={52} />
        </li>
      ))}
    </ol>
  )
}
