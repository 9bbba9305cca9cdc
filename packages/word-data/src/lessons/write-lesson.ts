import { writeCsv } from '../files/csv.ts'
import { tidyText } from '../files/tidy-text.ts'
import { CHOICE_LETTERS } from './choice-order.ts'
import type { Lesson, Question } from './lesson.ts'

/** A typed question as the readers would give it: trimmed, with no blank choice or field. */
export function tidyQuestion(question: Question): Question {
  const texts = question.choices.map(tidyText)
  const rightTexts = new Set(question.correct.map((index) => texts[index]))
  const choices = texts.filter(Boolean)
  const title = tidyText(question.title ?? '')
  const explanation = tidyText(question.explanation ?? '')
  return {
    prompt: tidyText(question.prompt),
    choices,
    // Matched by text, so that a duplicate of the right answer also counts as right.
    correct: choices.flatMap((choice, index) => (rightTexts.has(choice) ? [index] : [])),
    ...(title && { title }),
    ...(explanation && { explanation }),
    ...(question.picture && { picture: question.picture }),
  }
}

/** A typed title as the readers would give it. */
export function tidyTitle(title: string): string {
  return tidyText(title)
}

export function writeLessonJson(lesson: Lesson): string {
  return `${JSON.stringify(lesson, undefined, 2)}\n`
}

/** Answers are written as letters, since a spreadsheet would take “1,4” for a number. */
export function writeLessonCsv({ title, intro, questions }: Lesson): Promise<string> {
  const letters = [...CHOICE_LETTERS].slice(
    0,
    Math.max(...questions.map(({ choices }) => choices.length)),
  )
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
      ...(intro ? ['Teaching card'] : []),
    ],
    ...questions.map((question, index) => [
      question.prompt,
      ...letters.map((_letter, at) => question.choices[at] ?? ''),
      question.correct.map((at) => letters[at]).join(' '),
      question.explanation ?? '',
      question.title ?? '',
      question.picture ?? '',
      index === 0 ? title : '',
      ...(intro ? [index === 0 ? intro : ''] : []),
    ]),
  ])
}
