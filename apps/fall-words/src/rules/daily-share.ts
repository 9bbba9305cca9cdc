import type { IsoDate } from '@lexicade/engine-core/calendar'
import { longDate } from '@lexicade/engine-core/wording'
import { describeTries, type DailyResult } from './daily-result.ts'

/** More would wrap in a chat window. */
const MOST_ENVELOPES = 9

/** An envelope for each try that went astray, and a love letter for the last. It names no letter. */
export function dailyShareText(date: IsoDate, result: DailyResult): string {
  const envelopes = '✉️'.repeat(Math.min(result.tries - 1, MOST_ENVELOPES))
  return `Fall Words · ${longDate(date)}\n${envelopes}💌 ${describeTries(result)}`
}
