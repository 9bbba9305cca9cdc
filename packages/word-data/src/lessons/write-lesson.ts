import { writeCsv } from '../files/csv.ts'
import { tidyText } from '../files/tidy-text.ts'
import { dropBlanks } from './candidate.ts'
import type { Lesson, Question } from './lesson.ts'

const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F']

/** A typed question as the readers would give it: trimmed, with no blank choice or field. */
export function tidyQuestion(question: Question): Question {
  return dropBlanks({
    prompt: tidyText(question.prompt),
    choices: question.choices.map(tidyText),
    correct: question.correct,
    title: tidyText(question.title ?? ''),
    explanation: tidyText(question.explanation ?? ''),
    picture: question.picture,
  })
}

/** A typed title as the readers would give it. */
export function tidyTitle(title: string): string {
  return tidyText(title)
}

export function writeLessonJson(lesson: Lesson): string {
  return `${JSON.stringify(lesson, undefined, 2)}\n`
}

/** Answers are written as letters, since a spreadsheet would take “1,4” for a number. */
export function writeLessonCsv({ title, questions }: Lesson): Promise<string> {
  const letters = LETTERS.slice(0, Math.max(...questions.map(({ choices }) => choices.length)))
  const choiceNames = letters.map((letter) => `Choice ${letter}`)
  return writeCsv([
    [
      'Question',
      ...choiceNames,
      'Correct letters',
      'Explanation',
      'Heading',
      'Picture',
      'Lesson title',
    ],
    ...questions.map((question, index) => [
      question.prompt,
      ...letters.map((_letter, at) => question.choices[at] ?? ''),
      question.correct.map((at) => letters[at]).join(' '),
      question.explanation ?? '',
      question.title ?? '',
      question.picture ?? '',
      index === 0 ? title : '',
    ]),
  ])
}
