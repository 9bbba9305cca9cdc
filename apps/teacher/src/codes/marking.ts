import type { Lesson, Question } from '@lexicade/word-data/lesson'
import { lessonToMark } from '@lexicade/word-data/result-code'
import type { ClassResults, PupilResult } from './read-codes.ts'

export interface MissedQuestion {
  number: number
  question: Question
  missedBy: number
  commonestMistake: string
}

const [ENTRY_QUESTION] = lessonToMark({ title: '', lang: 'en', entries: [{ term: '' }] }).questions

/** Whether this stands for a word list, whose codes say only which entries were missed. */
export const marksWordList = ({ questions }: Lesson): boolean =>
  questions.every(({ choices }) => choices.join() === ENTRY_QUESTION?.choices.join())

/** Whether each question was right at the first try. */
function marksOf({ questions }: Lesson, { firstTries }: PupilResult): boolean[] {
  return questions.map(({ correct }, index) => correct.includes(firstTries[index] ?? -1))
}

export function scoreOf(lesson: Lesson, pupil: PupilResult): number {
  return marksOf(lesson, pupil).filter(Boolean).length
}

export function nameOf({ name }: PupilResult, index: number): string {
  return name || `Pupil ${index + 1}`
}

export function percent(part: number, whole: number): number {
  return Math.round((100 * part) / whole)
}

/** The questions that anyone missed, most missed first. */
export function hardestQuestions({ lesson, pupils }: ClassResults): MissedQuestion[] {
  return lesson.questions
    .map((question, index) => {
      const mistakes = question.choices.map((_choice, at) =>
        question.correct.includes(at)
          ? 0
          : pupils.filter(({ firstTries }) => firstTries[index] === at).length,
      )
      return {
        number: index + 1,
        question,
        missedBy: mistakes.reduce((total, count) => total + count),
        commonestMistake: question.choices[mistakes.indexOf(Math.max(...mistakes))] ?? '',
      }
    })
    .filter(({ missedBy }) => missedBy > 0)
    .sort((a, b) => b.missedBy - a.missedBy)
}

/** A row for each pupil, with 1 or 0 under each question, for a mark book. */
export function markBook({ lesson, pupils }: ClassResults): (string | number)[][] {
  const total = lesson.questions.length
  const prompts = lesson.questions.map(({ prompt }, index) => `${index + 1}. ${prompt}`)
  return [
    ['Name', 'Code', 'Score', 'Out of', 'Percent', ...prompts],
    ...pupils.map((pupil, index) => {
      const score = scoreOf(lesson, pupil)
      const marks = marksOf(lesson, pupil).map(Number)
      return [nameOf(pupil, index), pupil.code, score, total, percent(score, total), ...marks]
    }),
  ]
}
