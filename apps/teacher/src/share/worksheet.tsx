import { Button, IconButton } from '@lexicade/ui-kit/button'
import { Toggle } from '@lexicade/ui-kit/fields'
import { backIcon } from '@lexicade/ui-kit/icons'
import { CHOICE_LETTERS } from '@lexicade/word-data/choice-order'
import type { Lesson, Question } from '@lexicade/word-data/lesson'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { printIcon } from '../icons.ts'
import { Picture } from '../picture.tsx'
import { goTo } from '../route.ts'
import { shuffleChoices } from './shuffle-choices.ts'
import './worksheet.css'

interface SheetProps {
  title: string
  questions: Question[]
}

function QuestionSheet({ title, questions }: SheetProps): VNode {
  return (
    <section class="sheet">
      <h1 dir="auto">{title}</h1>
      <p class="blanks">
        <span>Name</span>
        <span>Date</span>
      </p>
      <p>
        Circle the letter of {questions.some(({ correct }) => correct.length > 1) ? 'a' : 'the'}{' '}
        correct answer.
      </p>
      <ol class="sheet-questions">
        {questions.map(({ prompt, choices, picture }, index) => (
          <li key={index}>
            <b>{index + 1}.</b>
            <div>
              <b dir="auto">{prompt}</b>
              {choices.map((choice, at) => (
                <p key={at}>
                  <span class="letter">{CHOICE_LETTERS[at]}</span> <bdi>{choice}</bdi>
                </p>
              ))}
            </div>
            <Picture name={picture} size={64} />
          </li>
        ))}
      </ol>
    </section>
  )
}

function AnswerKey({ title, questions }: SheetProps): VNode {
  return (
    <section class="sheet">
      <h2>
        Answer key: <bdi>{title}</bdi>
      </h2>
      <ol class="sheet-key">
        {questions.map(({ choices, correct, explanation }, index) => (
          <li key={index}>
            <b>{correct.map((at) => `${CHOICE_LETTERS[at]}) ${choices[at]}`).join(' or ')}</b>
            {explanation && <p dir="auto">{explanation}</p>}
          </li>
        ))}
      </ol>
    </section>
  )
}

export function Worksheet({ lesson }: { lesson: Lesson }): VNode {
  const [hasKey, setHasKey] = useState(true)
  const sheet = { title: lesson.title, questions: shuffleChoices(lesson) }
  return (
    <>
      <div class="toolbar sheet-tools">
        <IconButton
          label="Back to lessons"
          icon={backIcon}
          onClick={() => goTo({ screen: 'lessons' })}
        />
        <span class="spacer" />
        <Toggle label="Answer key" value={hasKey} onChange={setHasKey} />
        <Button variant="primary" icon={printIcon} onClick={() => print()}>
          Print
        </Button>
      </div>
      <QuestionSheet {...sheet} />
      {hasKey && <AnswerKey {...sheet} />}
    </>
  )
}
