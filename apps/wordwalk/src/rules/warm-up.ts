import type { Step } from '@lexicade/engine-core/session'
import { WARM_UP } from '../content/warm-up.ts'
import { judge, type Answer, type Verdict } from './answer.ts'
import type { Quiz, Turn, WarmUpState } from './quiz.ts'

export function warmUpQuestion({ stars }: WarmUpState): number {
  return stars % WARM_UP.questions.length
}

export function describeWarmUp({ stars }: WarmUpState): string {
  return `Lesson ${Math.min(stars + 1, WARM_UP.questions.length)} · ${stars} stars`
}

export const stepWarmUp: Step<WarmUpState, Answer, Verdict> = (state, answer) => {
  const verdict = answer.question === warmUpQuestion(state) && judge(WARM_UP, answer)
  if (!verdict) return { state, events: [] }
  return { state: verdict === 'right' ? { stars: state.stars + 1 } : state, events: [verdict] }
}

const TURNS: readonly Turn[] = WARM_UP.questions.map((question, index) => {
  return { index, question, heading: question.title ?? '', order: [...question.choices.keys()] }
})

export const WARM_UP_QUIZ: Quiz<WarmUpState> = {
  id: 'starter',
  title: WARM_UP.title,
  length: TURNS.length,
  start: () => ({ stars: 0 }),
  fits: () => true,
  step: stepWarmUp,
  turnOf: (state) => TURNS[warmUpQuestion(state)],
  resultOf: () => undefined,
  starsOf: ({ stars }) => stars,
  describe: describeWarmUp,
}
