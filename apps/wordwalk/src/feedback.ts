import type { Shell } from '@lexicade/ui-kit/context'
import { announcementFor } from './announcements.ts'
import type { Cue } from './audio/sound-bank.ts'
import type { Conversation, ConversationEvent } from './quiz/conversation.ts'
import type { Fact, Simulation } from './sim/simulation.ts'
import { cueFor } from './sounds.ts'

/** Sounds and announcements, for walking and talking alike. */
export function giveFeedback(
  { audio, messages }: Pick<Shell<Cue>, 'audio' | 'messages'>,
  conversation: Pick<Conversation, 'onEvent' | 'progress'>,
  simulation: Pick<Simulation, 'onFact'>,
): void {
  function report(happening: Fact | ConversationEvent): void {
    const cue = cueFor(happening)
    const announcement = announcementFor(happening, conversation.progress.peek())
    if (cue) audio.play(cue)
    if (announcement) messages.announce(announcement)
  }

  conversation.onEvent(report)
  simulation.onFact(report)
}
