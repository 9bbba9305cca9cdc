import type { Step } from '@lexicade/engine-core/session'
import type { Daily } from '../content/daily/schedule.ts'
import type { RoundState } from './round-state.ts'
import { createStep, type Action, type RuleEvent } from './step.ts'

/** As a level's, but only a real word falls, and a win cannot be taken back. */
export function createDailyStep(daily: Daily): Step<RoundState, Action, RuleEvent> {
  const step = createStep(daily)
  const words = new Set(daily.accepts.split(' '))
  return (state, action) => {
    if (state.status === 'won') return { state, events: [] }
    const outcome = step(state, action)
    const isNonWord = outcome.events.some(
      (event) => event.type === 'dropped' && !words.has(event.line.text.toLowerCase()),
    )
    return isNonWord ? { state, events: [{ type: 'refused', reason: 'word' }] } : outcome
  }
}

export const triesIn = ({ failures }: RoundState): number => failures + 1
