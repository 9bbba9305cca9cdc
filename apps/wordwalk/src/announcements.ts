import type { Shell } from '@lexicade/ui-kit/context'
import type { Game } from './game.ts'
import type { Card } from './play/conversation.ts'
import { describeTask, describeVerdict } from './rules/wording.ts'
import type { Fact } from './sim/simulation.ts'

const FACT_TEXTS: Partial<Record<Fact, string>> = {
  'reached-teacher': 'You are next to Ms. Maya. Press Enter to talk.',
  'left-teacher': 'You have walked away from Ms. Maya.',
}

/** `progress` is the HUD's progress line. */
function describeCard(card: Card, progress: string, intro = ''): string {
  if (card.kind === 'intro') return intro
  if (card.kind === 'task') {
    const { task, feedback } = card
    return feedback
      ? `${describeVerdict(task, feedback.verdict)}\n${progress}`
      : `${progress}\n${describeTask(task)}`
  }
  const { items, rightFirstTime, code } = card.result
  const spelled = code && ` Your code is ${Array.from(code.replaceAll('-', ',')).join(' ')}`
  return `${progress}. ${rightFirstTime} of ${items.length} right first time.${spelled ?? ''}`
}

export function announcePlay(
  { host, conversation, simulation }: Game,
  { announce }: Shell['messages'],
): void {
  const { progress } = conversation
  const isInLesson = (): boolean =>
    Boolean(host.round.peek().content.lesson && conversation.card.peek())
  host.round.subscribe(({ content }) =>
    announce(`The board says: ${content.quiz.title}\n${progress.peek()}`),
  )
  conversation.onCard((card) => {
    const { lesson } = host.round.peek().content
    announce(describeCard(card, progress.peek(), lesson?.course.material.intro))
  })
  simulation.onFact((fact) => FACT_TEXTS[fact] && !isInLesson() && announce(FACT_TEXTS[fact]))
}
