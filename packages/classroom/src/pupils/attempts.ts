import { isoDateSchema, type IsoDate } from '@lexicade/engine-core/calendar'
import type { SaveFormat } from '@lexicade/engine-core/save'
import * as v from 'valibot'

/** A finished round. Its state is overwritten by the next replay, so its date and number are kept here. */
export interface Attempt {
  key: string
  /** A hash of its answers and, for a replay, its date. It tells one replay from the next. */
  answers: number
  date: IsoDate
}

export const MAX_ATTEMPTS = 500

export const isSameAttempt = (a: Omit<Attempt, 'date'>, b: Omit<Attempt, 'date'>): boolean =>
  a.key === b.key && a.answers === b.answers

/** The oldest first. */
export const attemptsFormat: SaveFormat<Attempt[]> = {
  name: 'attempts',
  version: 1,
  schema: v.array(v.object({ key: v.string(), answers: v.number(), date: isoDateSchema })),
  initial: () => [],
  merge: (mine, theirs) => [
    ...mine,
    ...theirs.filter((each) => !mine.some((own) => isSameAttempt(own, each))),
  ],
}
