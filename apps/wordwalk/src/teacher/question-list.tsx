import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon } from '@lexicade/ui-kit/icons'
import type { Question } from '@lexicade/word-data/lesson'
import type { VNode } from 'preact'
import { Picture } from './picture.tsx'
import './question-list.css'

/** A lesson at a glance, with its right answers marked. */
export function QuestionList({ questions }: { questions: readonly Question[] }): VNode {
  return (
    <ol class="question-list" aria-label="Questions">
      {questions.map(({ prompt, choices, correct, explanation, picture }, index) => (
        <li key={index}>
          <span class="number">{index + 1}</span>
          <div>
            <p class="prompt" dir="auto">
              {prompt}
            </p>
            <ul>
              {choices.map((choice, at) => (
                <li key={at} class={correct.includes(at) ? 'right' : ''} dir="auto">
                  {correct.includes(at) && <Icon path={checkIcon} size={16} />}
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
          </div>
          <Picture name={picture} size={52} />
        </li>
      ))}
    </ol>
  )
}
