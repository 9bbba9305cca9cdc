import type { IsoDate } from '@lexicade/engine-core/calendar'
import { medalFor, type Targets } from '../../rules/daily/medals.ts'
import { explainTwist, twistOf } from '../../rules/daily/twists.ts'
import { DAILY_MOVES } from '../../rules/round-state.ts'
import { editionOn } from '../../rules/start.ts'
import { formatScore } from '../../rules/wording.ts'

/** A line for the menu: what a daily holds, or once it has a `score`, how it went. */
export function describeDaily(date: IsoDate, score?: number, targets?: Targets): string {
  if (score !== undefined) {
    return `${(targets && medalFor(score, targets)) ?? 'Done'}: ${formatScore(score)} points`
  }
  const twist = twistOf(editionOn(date))
  return twist ? explainTwist(twist) : `${DAILY_MOVES} moves, one start for everyone`
}
