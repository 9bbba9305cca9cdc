import type { Shell } from '@lexicade/ui-kit/context'
import type { Game } from './game.ts'
import type { ConversationEvent } from './play/conversation.ts'
import type { Verdict } from './rules/answer.ts'
import { labelOf, type Turn } from './rules/quiz.ts'
import type { Fact } from './sim/simulation.ts'

export const VERDICT_TEXTS: Record<Verdict, string> = {
  right: 'Correct!',
  wrong: 'Try again next time.',
}

const FACT_TEXTS: Partial<Record<Fact, string>> = {
  'reached-teacher': 'You are next to Ms. Maya. Press Enter to talk.',
  'left-teacher': 'You have walked away from Ms. Maya.',
}

/** Voices skip a row of underscores, or spell it out. */
function sayBlanks(text: string): string {
  return text.replace(/_{2,}/g, 'blank')
}

export function spokenQuestion(turn: Turn): string {
  const { question, order } = turn
  const choices = order.map(
    (choice, place) => `${labelOf(turn, place)}: ${question.choices[choice]}`,
  )
  return sayBlanks([question.prompt, ...choices].join('\n'))
}

export function spokenFeedback({ question }: Turn, verdict: Verdict): string {
  const answers = question.correct.map((choice) => question.choices[choice]).join(', or ')
  const correction = verdict === 'wrong' ? `The answer is: ${answers}` : undefined
  const lines = [VERDICT_TEXTS[verdict], correction, question.explanation]
  return sayBlanks(lines.filter(Boolean).join('\n'))
}

/** `progress` is the HUD's progress line. */
function announcementFor(event: ConversationEvent, progress: string): string {
  switch (event.type) {
    case 'asked': {
      const picture = event.turn.picture && `Picture: ${event.turn.picture.description}`
      return [progress, picture, spokenQuestion(event.turn)].filter(Boolean).join('\n')
    }
    case 'answered':
      return `${spokenFeedback(event.turn, event.verdict)}\n${progress}`
    case 'finished': {
      const { rightFirstTime, total, code } = event.result
      const spelled = Array.from(code.replaceAll('-', ',')).join(' ')
      return `${progress}. ${rightFirstTime} of ${total} right first time. Your code is ${spelled}`
    }
  }
}

export function announcePlay(
  { host, conversation, simulation }: Game,
  { announce }: Shell['messages'],
): void {
  const { progress } = conversation
  host.round.subscribe(({ content }) =>
    announce(`The board says: ${content.title}\n${progress.peek()}`),
  )
  conversation.onEvent((event) => announce(announcementFor(event, progress.peek())))
  simulation.onFact((fact) => FACT_TEXTS[fact] && announce(FACT_TEXTS[fact]))
}
