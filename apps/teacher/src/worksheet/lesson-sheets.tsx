import { CHOICE_LETTERS } from '@lexicade/word-data/choice-order'
import type { Lesson, Question } from '@lexicade/word-data/lesson'
import type { VNode } from 'preact'
import { Picture } from '../ui/picture.tsx'
import { KeySheet, PupilSheet, type SheetHead } from './sheets.tsx'
import { shuffleChoices } from './shuffle-choices.ts'
import { versionsOf, type SheetOptions } from './versions.ts'
import { canBeWritten } from './written.ts'

type Printed = Question & { isWritten: boolean }

interface SheetProps extends SheetHead {
  questions: Printed[]
}

function instruct(questions: Printed[]): string {
  const circled = questions.filter(({ isWritten }) => !isWritten)
  if (circled.length === 0) return 'Write each answer on its line.'
  if (circled.length < questions.length)
    return 'Write the answer on the line, or circle its letter.'
  const article = circled.some(({ correct }) => correct.length > 1) ? 'a' : 'the'
  return `Circle the letter of ${article} correct answer.`
}

function QuestionSheet({ questions, ...head }: SheetProps): VNode {
  return (
    <PupilSheet {...head}>
      <p>{instruct(questions)}</p>
      <ol class="sheet-questions">
        {questions.map(({ prompt, choices, picture, isWritten }, index) => (
          <li key={index}>
            <b>{index + 1}.</b>
            <div>
              <b dir="auto">{prompt}</b>
              {isWritten ? (
                <span class="answer-line" />
              ) : (
                choices.map((choice, at) => (
                  <p key={at}>
                    <span class="letter">{CHOICE_LETTERS[at]}</span> <bdi>{choice}</bdi>
                  </p>
                ))
              )}
            </div>
            <Picture name={picture} size={64} />
          </li>
        ))}
      </ol>
    </PupilSheet>
  )
}

const answerOf = ({ choices, correct, isWritten }: Printed): string =>
  correct
    .map((at) => (isWritten ? choices[at] : `${CHOICE_LETTERS[at]}) ${choices[at]}`))
    .join(' or ')

function AnswerKey({ questions, ...head }: SheetProps): VNode {
  return (
    <KeySheet {...head}>
      {questions.some(({ isWritten }) => isWritten) && (
        <p class="lx-note">Where pupils write, other answers may be right too.</p>
      )}
      <ol class="sheet-key">
        {questions.map((question, index) => (
          <li key={index}>
            <b>{answerOf(question)}</b>
            {question.explanation && <p dir="auto">{question.explanation}</p>}
          </li>
        ))}
      </ol>
    </KeySheet>
  )
}

export function LessonSheets({ lesson, ...options }: SheetOptions & { lesson: Lesson }): VNode {
  const sheets = versionsOf(options).map((version) => ({
    title: lesson.title,
    version,
    questions: shuffleChoices(lesson, version).map((question) => ({
      ...question,
      isWritten: options.isWritten && canBeWritten(question),
    })),
  }))
  return (
    <>
      {sheets.map((sheet, at) => (
        <QuestionSheet key={at} {...sheet} />
      ))}
      {options.hasKey && sheets.map((sheet, at) => <AnswerKey key={at} {...sheet} />)}
    </>
  )
}
