import { useRef } from 'preact/hooks'
import type { Round } from '../game.ts'
import type { Advice } from './advice.ts'

/**
 * Where the coach goes on an upright screen. A short verdict lies over the empty line, and the first
 * greeting over the first level's empty foot. Anything else has a row below the stage, which then
 * stays for the round, so that the stage keeps its size while letters fall.
 */
export function useCoachPlace(round: Round, advice: Advice | undefined): 'line' | 'foot' | 'row' {
  const roundWithRow = useRef<Round | undefined>(undefined)
  const { route, state } = round
  const isAiming = state.value.status === 'ready'
  const isGreeting = isAiming && route.kind === 'level' && route.number === 1
  if (advice && (advice.hint || advice.offers.length > 0 || (isAiming && !isGreeting)))
    roundWithRow.current = round
  if (roundWithRow.current === round) return 'row'
  return isGreeting ? 'foot' : 'line'
}
