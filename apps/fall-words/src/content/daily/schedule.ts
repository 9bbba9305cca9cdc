import { dayNumber, type IsoDate } from '@lexicade/engine-core/calendar'
import { decodeLink, type LinkFormat } from '@lexicade/engine-core/link'
import * as v from 'valibot'
import { dropsSchema } from '../../sim/drops.ts'
import { draftSchema, type SolvedLevel } from '../level.ts'
import { FIRST_DAILY } from './first-daily.ts'

export const STAGES_IN_A_FILE = 21
/** Whole weeks, so that each weekday keeps its kind of stage when they come round again. */
export const STAGE_COUNT = 19 * STAGES_IN_A_FILE

export interface Daily extends SolvedLevel {
  /** Every word that its rack can make, in lower case, so that it needs no dictionary. */
  accepts: string
}

/** A file of stages is packed as a link is, which makes it less than a third of the size when kept offline. */
export const stagesLink: LinkFormat<Daily[]> = {
  kind: 'stages',
  version: 1,
  schema: v.array(v.object({ ...draftSchema.entries, solution: dropsSchema, accepts: v.string() })),
  maxBytes: 100_000,
}

/** After the last stage, they repeat from the first. */
export function stageIndexOf(date: IsoDate): number {
  return Math.max(0, dayNumber(date) - dayNumber(FIRST_DAILY)) % STAGE_COUNT
}

export async function loadDaily(date: IsoDate): Promise<Daily> {
  const index = stageIndexOf(date)
  const file = Math.floor(index / STAGES_IN_A_FILE)
  const packed: { default: string } = await import(`./data/stages-${file}.json`)
  const stages = await decodeLink(stagesLink, packed.default)
  return { ...(stages?.[index % STAGES_IN_A_FILE] as Daily), id: `daily=${date}` }
}
