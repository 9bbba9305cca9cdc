import type { Daily } from '../../src/content/daily/schedule.ts'
import { findSolutionFaults } from '../proof/solution-faults.ts'

/** Every way in which a daily falls short of having a forgiving win with a common word. */
export function findDailyFaults(daily: Daily): string[] {
  const word = daily.solution[0]?.line.text ?? ''
  const isAccepted = daily.accepts.split(' ').includes(word.toLowerCase())
  const faults = [...findSolutionFaults(daily), ...(isAccepted ? [] : [`“${word}” is refused`])]
  return faults.map((fault) => `${daily.id}: ${fault}`)
}
