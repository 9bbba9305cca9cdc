import type { Step } from '@lexicade/engine-core/session'

export type State = { score: number }
export type Action = { letter: string }

const WORD = 'PLAY'
export const LETTERS = [...WORD].sort()

export const step: Step<State, Action, 'right' | 'wrong'> = (state, { letter }) =>
  letter === WORD[state.score % WORD.length]
    ? { state: { score: state.score + 1 }, events: ['right'] }
    : { state, events: ['wrong'] }
