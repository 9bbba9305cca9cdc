import { rowsToSpare } from '../../rules/fire.ts'
import type { RoundState } from '../../rules/round-state.ts'
import type { Verdict } from '../../rules/verdict.ts'

const NERVOUS_ROWS = 4

/** A facial expression, as amounts from 0 to 1, so that one can be eased into another. */
export interface Expression {
  mouth: number
  /** How far the eyelids are down. */
  lids: number
  brows: number
  worry: number
  panic: number
  faint: number
}

const NEUTRAL: Expression = { mouth: 0, lids: 0.12, brows: 0, worry: 0, panic: 0, faint: 0 }

export const EXPRESSIONS = {
  content: NEUTRAL,
  curious: { ...NEUTRAL, lids: 0, brows: 0.6 },
  hungry: { ...NEUTRAL, mouth: 0.7, lids: 0, brows: 1 },
  nervous: { ...NEUTRAL, lids: 0.05, brows: 0.4, worry: 1 },
  terrified: { ...NEUTRAL, mouth: 0.5, lids: 0, brows: 1, worry: 1, panic: 1 },
  full: { ...NEUTRAL, mouth: 0.3, lids: 0.42, brows: 0.7 },
  fainted: { ...NEUTRAL, mouth: 0.4, lids: 1, worry: 1, faint: 1 },
} satisfies Record<string, Expression>

export type Mood = keyof typeof EXPRESSIONS

export function moodOf({ board, ending }: RoundState, verdict: Verdict): Mood {
  if (ending) return ending === 'burned' ? 'fainted' : 'full'
  if (verdict.status === 'valid') return verdict.isFatal ? 'terrified' : 'hungry'
  const spare = rowsToSpare(board)
  if (spare === 1) return 'terrified'
  if (spare <= NERVOUS_ROWS) return 'nervous'
  return verdict.status === 'empty' ? 'content' : 'curious'
}
