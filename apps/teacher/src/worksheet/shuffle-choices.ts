import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { orderChoices } from '@lexicade/word-data/choice-order'
import type { Lesson, Question } from '@lexicade/word-data/lesson'
import { lessonFingerprint } from '@lexicade/word-data/result-code'

/**
 * Imported lessons often have every right answer first. The shuffle is seeded by the lesson, so
 * that an answer key matches worksheets that were printed at another time.
 */
export function shuffleChoices(lesson: Lesson): Question[] {
  const random = createRandom(seedRandom(lessonFingerprint(lesson)))
  return lesson.questions.map((question) => {
    const order = orderChoices(question, random)
    return {
      ...question,
      choices: order.map((index) => question.choices[index] ?? ''),
      correct: order.flatMap((index, at) => (question.correct.includes(index) ? [at] : [])),
    }
  })
}
