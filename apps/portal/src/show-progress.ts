import type { IsoDate } from '@lexicade/engine-core/calendar'
import { dailyStatus, readSummary } from '@lexicade/engine-core/summary'

function fill(card: HTMLElement, slot: string, text: string): void {
  const element = card.querySelector(`[data-slot=${slot}]`)
  if (element) element.textContent = text
}

/** Adds "Continue", today's daily and the streak to a card, if its game shares this origin. */
export function showProgress(card: HTMLElement, today: IsoDate): void {
  if (card.querySelector('a')?.origin !== location.origin) return
  const summary = readSummary(card.dataset.game ?? '')
  const { isDone, streak } = dailyStatus(summary, today)
  fill(card, 'play', summary.resume ? `Continue: ${summary.resume}` : 'Play')
  fill(card, 'daily', isDone ? 'Daily done' : 'Today’s daily')
  fill(card, 'streak', streak > 0 ? `${streak}-day streak` : '')
}
