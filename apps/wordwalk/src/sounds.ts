import type { Cue } from './audio/sound-bank.ts'
import type { ConversationEvent } from './quiz/conversation.ts'
import type { Fact } from './sim/simulation.ts'

const FACT_CUES: Partial<Record<Fact, Cue>> = { step: 'step', jump: 'jump', land: 'land' }

export function cueFor(happening: Fact | ConversationEvent): Cue | undefined {
  if (typeof happening === 'string') return FACT_CUES[happening]
  return happening.type === 'answered' ? happening.verdict : undefined
}
