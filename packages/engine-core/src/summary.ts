// Reads other apps' summaries. The format is in a file of its own, as only that is needed for a first move.
import { addDays, type IsoDate } from './calendar.ts'
import { saveKey } from './save-key.ts'
import { summaryFormat, type Summary } from './summary-format.ts'
import { openEnvelope, parseJson } from './versioned.ts'

export { summariseDailies, summaryFormat, type Summary } from './summary-format.ts'

/** Another app's summary. It never writes, and gives an empty one where there is none to read. */
export function readSummary(app: string): Summary {
  try {
    const text = localStorage.getItem(saveKey(app, summaryFormat.name))
    const opened = openEnvelope(summaryFormat, parseJson(text ?? ''))
    return opened.status === 'ok' ? opened.data : {}
  } catch {
    return {}
  }
}

export function dailyStatus(
  { daily, results }: Summary,
  today: IsoDate,
): { isDone: boolean; streak: number } {
  const isAlive = daily !== undefined && daily.date >= addDays(today, -1)
  // A player who has flown west may have finished tomorrow's, and not today's.
  const isDone = results ? today in results : daily?.date === today
  return { isDone, streak: isAlive ? daily.streak : 0 }
}
