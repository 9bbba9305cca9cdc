import { QuestionSchema, type Lesson, type Question } from '@lexicade/word-data/lesson'
import { tidyQuestion } from '@lexicade/word-data/write-lesson'
import * as v from 'valibot'

export function blankQuestion(): Question {
  return { prompt: '', choices: ['', '', ''], correct: [] }
}

export function blankLesson(): Lesson {
  return { title: '', questions: [blankQuestion()] }
}

function isBlank({ prompt, choices, picture }: Question): boolean {
  return !picture && [prompt, ...choices].every((text) => text.trim() === '')
}

/** Why a question cannot be played. A wholly blank one is no problem, as it is left out. */
export function problemWith(question: Question): string | undefined {
  if (isBlank(question)) return undefined
  return v.safeParse(QuestionSchema, tidyQuestion(question)).issues?.[0].message
}

/** The questions that pupils would get; `undefined` while one is unfinished. */
export function finishQuestions(draft: Lesson): Question[] | undefined {
  const questions = draft.questions.filter((question) => !isBlank(question))
  if (questions.length === 0 || questions.some(problemWith)) return undefined
  return questions.map(tidyQuestion)
}
