import { createSession } from '@lexicade/engine-core/session'
import type { Store } from '@lexicade/engine-core/store'
import { computed } from '@preact/signals'
import { STARTER } from '../content/starter.ts'
import {
  describeStarter,
  starterQuestion,
  stepStarter,
  type StarterProgress,
} from '../rules/starter-rules.ts'
import type { Quiz, Turn } from './quiz.ts'

const TURNS: readonly Turn[] = STARTER.questions.map((question, index) => {
  return { index, question, heading: question.title ?? '', order: [...question.choices.keys()] }
})

export function createStarterQuiz(store: Store<StarterProgress>): Quiz {
  const { state, dispatch, onEvent } = createSession(stepStarter, store)
  return {
    id: 'starter',
    kind: 'starter',
    title: STARTER.title,
    turn: computed(() => TURNS[starterQuestion(state.value)]),
    stars: computed(() => state.value.stars),
    describe: () => describeStarter(state.value),
    answer: dispatch,
    onVerdict: onEvent,
    restart: () => store.update(() => ({ stars: 0 })),
  }
}
