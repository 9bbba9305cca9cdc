import { CHOICE_LETTERS } from '@lexicade/word-data/choice-order'
import type { Lesson, Question } from '@lexicade/word-data/lesson'
import type { VNode } from 'preact'
import { Picture } from '../ui/picture.tsx'
import { KeySheet, PupilSheet } from './sheets.tsx'
import { shuffleChoices } from './shuffle-choices.ts'

interface SheetProps {
  title: string
  questions: Question[]
}

function QuestionSheet({ title, questions }: SheetProps): VNode {
  return (
    <PupilSheet title={title}>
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
    </PupilSheet>
  )
}

function AnswerKey({ title, questions }: SheetProps): VNode {
  return (
    <KeySheet title={title}>
      <ol class="sheet-key">
        {questions.map(({ choices, correct, explanation }, index) => (
          <li key={index}>
            <b>{correct.map((at) => `${CHOICE_LETTERS[at]}) ${choices[at]}`).join(' or ')}</b>
            {explanation && <p dir="auto">{explanation}</p>}
          </li>
        ))}
      </ol>
    </KeySheet>
  )
}

export function LessonSheets({ lesson, hasKey }: { lesson: Lesson; hasKey: boolean }): VNode {
  const sheet = { title: lesson.title, questions: shuffleChoices(lesson) }
  return (
    <>
      <QuestionSheet {...sheet} />
      {hasKey && <AnswerKey {...sheet} />}
    </>
  )
}
