import type { Step } from '@lexicade/engine-core/session'
import { STARTER } from '../content/starter.ts'
import { judge, type Answer, type Verdict } from './answer.ts'

/** Only a right answer moves on, so the stars also say which question is next. */
export interface StarterProgress {
  stars: number
}

export function starterQuestion({ stars }: StarterProgress): number {
  return stars % STARTER.questions.length
}

export function describeStarter({ stars }: StarterProgress): string {
  return `Lesson ${Math.min(stars + 1, STARTER.questions.length)} · ${stars} stars`
}

export const stepStarter: Step<StarterProgress, Answer, Verdict> = (state, answer) => {
  const verdict = answer.question === starterQuestion(state) && judge(STARTER, answer)
  if (!verdict) return { state, events: [] }
  return { state: verdict === 'right' ? { stars: state.stars + 1 } : state, events: [verdict] }
}
