import { createRandom, seedRandom, type Random } from '@lexicade/engine-core/random'
import { orderChoices } from '@lexicade/word-data/choice-order'
import type { Lesson, Question } from '@lexicade/word-data/lesson'
import { lessonFingerprint } from '@lexicade/word-data/result-code'
import { displace, type Version } from './versions.ts'

/** Some choices must keep their order, so the search for another one has an end. */
const MAX_SHUFFLES = 12

function inOrder(question: Question, order: number[]): Question {
  return {
    ...question,
    choices: order.map((index) => question.choices[index] ?? ''),
    correct: order.flatMap((index, at) => (question.correct.includes(index) ? [at] : [])),
  }
}

function reordered(question: Question, random: Random): Question {
  const orders = Array.from({ length: MAX_SHUFFLES }, () => orderChoices(question, random))
  const other = orders.find((order) => order.some((index, at) => index !== at))
  return other ? inOrder(question, other) : question
}

/**
 * Imported lessons often have every right answer first. The shuffle is seeded by the lesson, so
 * that an answer key matches worksheets that were printed at another time.
 */
export function shuffleChoices(lesson: Lesson, version: Version = 'A'): Question[] {
  const random = createRandom(seedRandom(lessonFingerprint(lesson)))
  const first = lesson.questions.map((each) => inOrder(each, orderChoices(each, random)))
  return version === 'A' ? first : displace(first, random).map((each) => reordered(each, random))
}
