import type { IsoDate } from '@lexicade/engine-core/calendar'

/** Apart from the schedule, which the first screen does not download. */
export const FIRST_DAILY: IsoDate = '2026-12-01'
