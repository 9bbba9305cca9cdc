import type { Random } from '@lexicade/engine-core/random'
import { needsLetters, orderChoices } from '@lexicade/word-data/choice-order'
import type { Lesson, Question } from '@lexicade/word-data/lesson'
import { LESSON_ACTIVITIES, type RunOptions } from '@lexicade/word-data/run-options'
import { findPicture, WALKED_CHOICES, type Plan } from './plan.ts'

/** Where both are ticked, two questions are on the card, and then three are walked to. */
const WALK_PATTERN = [false, false, true, true, true]

function fitsOnSigns(question: Question): boolean {
  const { choices } = question
  const areShort = choices.every(({ length }) => length <= WALKED_CHOICES.length)
  return areShort && choices.length <= WALKED_CHOICES.count && !needsLetters(question)
}

/** A lesson of written questions: each is asked as it was written, and a test shuffles them. */
export function planQuestions(
  { title, questions }: Lesson,
  items: readonly number[],
  { mode, activities = LESSON_ACTIVITIES }: RunOptions,
  shuffler: Random,
): Plan {
  const order = mode === 'test' ? shuffler.shuffle(items) : items

  function wantsWalk(index: number): boolean {
    if (mode === 'projector' || !activities.includes('walk')) return false
    if (!activities.includes('choose')) return true
    return mode !== 'test' && Boolean(WALK_PATTERN[index % WALK_PATTERN.length])
  }

  return {
    steps: order.map((item) => ({ item, batch: 0, isAsked: true })),
    taskAt(index, random) {
      const question = questions[order[index] ?? -1] as Question
      const { prompt, choices, correct, explanation, picture } = question
      return {
        kind: 'choice',
        index,
        heading: question.title ?? title,
        prompt: { text: prompt },
        picture: findPicture(picture, picture?.replaceAll('-', ' ') ?? ''),
        choices: orderChoices(question, random).map((value) => {
          return { text: choices[value] ?? '', value, isRight: correct.includes(value) }
        }),
        isLettered: needsLetters(question),
        isWalked: wantsWalk(index) && fitsOnSigns(question),
        explanation,
      }
    },
  }
}
