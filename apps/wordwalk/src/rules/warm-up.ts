import type { Step } from '@lexicade/engine-core/session'
import { WARM_UP } from '../content/warm-up.ts'
import type { Action, Quiz, WarmUpState } from './quiz.ts'
import type { ChoiceTask, Verdict } from './task.ts'

const TASKS = WARM_UP.questions.map(
  ({ title = '', prompt, choices, correct, explanation }, index): ChoiceTask => ({
    kind: 'choice',
    index,
    heading: title,
    prompt: { text: prompt },
    choices: choices.map((text, value) => ({ text, value, isRight: correct.includes(value) })),
    explanation,
  }),
)

const taskOf = ({ stars }: WarmUpState): ChoiceTask => TASKS[stars % TASKS.length] as ChoiceTask

export function describeWarmUp({ stars }: WarmUpState): string {
  return `Lesson ${Math.min(stars + 1, TASKS.length)} · ${stars} stars`
}

const step: Step<WarmUpState, Action, Verdict> = (state, action) => {
  const { index, choices } = taskOf(state)
  const isAsked = action.type === 'answer' && action.task === index
  const choice = isAsked && choices.find(({ value }) => value === action.given)
  if (!choice) return { state, events: [] }
  return choice.isRight
    ? { state: { stars: state.stars + 1 }, events: ['right'] }
    : { state, events: ['wrong'] }
}

export const WARM_UP_QUIZ: Quiz<WarmUpState> = {
  id: 'starter',
  title: WARM_UP.title,
  start: () => ({ stars: 0 }),
  fits: () => true,
  step,
  needsIntro: () => false,
  taskOf,
  resultOf: () => undefined,
  describe: describeWarmUp,
  progressOf: () => 0,
}
