import { dayNumber, type IsoDate } from '@lexicade/engine-core/calendar'
import type { SolvedLevel } from '../level.ts'
import { FIRST_DAILY } from './first-daily.ts'

export const STAGES_IN_A_FILE = 21
/** Whole weeks, so that each weekday keeps its kind of stage when they come round again. */
export const STAGE_COUNT = 19 * STAGES_IN_A_FILE

export interface Daily extends SolvedLevel {
  /** Every word that its rack can make, in lower case, so that it needs no dictionary. */
  accepts: string
}

/** After the last stage, they repeat from the first. */
export function stageIndexOf(date: IsoDate): number {
  return Math.max(0, dayNumber(date) - dayNumber(FIRST_DAILY)) % STAGE_COUNT
}

export async function loadDaily(date: IsoDate): Promise<Daily> {
  const index = stageIndexOf(date)
  const file = Math.floor(index / STAGES_IN_A_FILE)
  const stages: { default: Daily[] } = await import(`./data/stages-${file}.json`)
  return { ...(stages.default[index % STAGES_IN_A_FILE] as Daily), id: `daily=${date}` }
}
