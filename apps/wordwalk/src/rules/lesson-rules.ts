import { createRandom, seedRandom, type RandomState } from '@lexicade/engine-core/random'
import type { Step } from '@lexicade/engine-core/session'
import { orderChoices } from '@lexicade/word-data/choice-order'
import type { Lesson } from '@lexicade/word-data/lesson'
import { judge, type Answer, type Verdict } from './answer.ts'

export interface LessonState {
  /** The first choice made for each question so far. */
  firstTries: number[]
  /** Questions waiting to be asked again, next first. */
  missed: number[]
  /** Shuffles the present question's choices. */
  random: RandomState
}

export interface LessonRules {
  step: Step<LessonState, Answer, Verdict>
  /** Every question in order, then the missed ones. `undefined` once all are right. */
  nextQuestion(progress: LessonState): number | undefined
  /** The next question's choices, as positions, in the order to show them. */
  choiceOrder(progress: LessonState): number[]
  rightFirstTime(progress: LessonState): number
  /** Whether stored progress could have come from this lesson. */
  fits(progress: LessonState): boolean
}

export function startLesson(seed: string | number): LessonState {
  return { firstTries: [], missed: [], random: seedRandom(seed) }
}

/** A question earns its star when it is first answered correctly. */
export function countStars({ firstTries, missed }: LessonState): number {
  return firstTries.length - missed.length
}

export function createLessonRules(lesson: Lesson): LessonRules {
  const verdictsOf = ({ firstTries }: LessonState): (Verdict | undefined)[] =>
    firstTries.map((choice, question) => judge(lesson, { question, choice }))

  function nextQuestion({ firstTries, missed }: LessonState): number | undefined {
    return firstTries.length < lesson.questions.length ? firstTries.length : missed[0]
  }

  function shuffle(progress: LessonState): { order: number[]; random: RandomState } {
    const generator = createRandom(progress.random)
    const question = lesson.questions[nextQuestion(progress) ?? -1] ?? { choices: [] }
    return { order: orderChoices(question, generator), random: generator.state() }
  }

  const step: LessonRules['step'] = (state, answer) => {
    const verdict = answer.question === nextQuestion(state) && judge(lesson, answer)
    if (!verdict) return { state, events: [] }
    const isFirstTry = answer.question === state.firstTries.length
    const waiting = isFirstTry ? state.missed : state.missed.slice(1)
    return {
      state: {
        firstTries: isFirstTry ? [...state.firstTries, answer.choice] : state.firstTries,
        missed: verdict === 'wrong' ? [...waiting, answer.question] : waiting,
        random: shuffle(state).random,
      },
      events: [verdict],
    }
  }

  function fits(progress: LessonState): boolean {
    const verdicts = verdictsOf(progress)
    return (
      !verdicts.includes(undefined) &&
      new Set(progress.missed).size === progress.missed.length &&
      progress.missed.every((question) => verdicts[question] === 'wrong')
    )
  }

  return {
    step,
    fits,
    nextQuestion,
    choiceOrder: (progress) => shuffle(progress).order,
    rightFirstTime: (progress) => verdictsOf(progress).filter((each) => each === 'right').length,
  }
}
