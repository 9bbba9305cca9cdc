import type { ConversationEvent } from './quiz/conversation.ts'
import { labelOf, type Turn } from './quiz/quiz.ts'
import type { Verdict } from './rules/answer.ts'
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

/** What a screen reader hears. `progress` is the HUD's progress line. */
export function announcementFor(
  happening: Fact | ConversationEvent,
  progress: string,
): string | undefined {
  if (typeof happening === 'string') return FACT_TEXTS[happening]
  switch (happening.type) {
    case 'began':
      return `The board says: ${happening.quiz.title}\n${progress}`
    case 'restarted':
      return `Back at the start. ${progress}`
    case 'asked': {
      const picture = happening.turn.picture && `Picture: ${happening.turn.picture.description}`
      return [progress, picture, spokenQuestion(happening.turn)].filter(Boolean).join('\n')
    }
    case 'answered':
      return `${spokenFeedback(happening.turn, happening.verdict)}\n${progress}`
    case 'finished': {
      const { rightFirstTime, total, code } = happening.result
      const spelled = Array.from(code.replaceAll('-', ',')).join(' ')
      return `${progress}. ${rightFirstTime} of ${total} right first time. Your code is ${spelled}`
    }
  }
}
