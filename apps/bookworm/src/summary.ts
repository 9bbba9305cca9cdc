import { summariseDailies, type Summary } from '@lexicade/engine-core/summary'
import { isUnderWay, type Progress } from './rules/progress.ts'
import { formatScore, titleOf } from './wording.ts'

/** What the portal shows on this game's card. */
export function summarise({ games: [latest], dailies }: Progress): Summary {
  const canResume = latest !== undefined && isUnderWay(latest)
  return {
    resume: canResume ? `${titleOf(latest)}: ${formatScore(latest.score)} points` : undefined,
    daily: summariseDailies(Object.keys(dailies)),
  }
}
