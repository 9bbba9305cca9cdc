import { summariseDailies, type Summary } from '@lexicade/engine-core/summary'
import { LEVEL_COUNT } from './content/schedule.ts'
import type { Progress } from './rules/progress.ts'

/** What the portal shows on this game's card. */
export function summarise({ levels, dailies }: Progress): Summary {
  const played = Object.keys(levels).length
  return {
    resume: played > 0 ? `${played} of ${LEVEL_COUNT} levels` : undefined,
    daily: summariseDailies(Object.keys(dailies)),
  }
}
