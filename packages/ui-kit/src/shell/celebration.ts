import type { GameHost, GameTypes, Round } from '@lexicade/engine-core/host'
import type { Dispose } from '@lexicade/engine-core/listen'
import { useLayoutEffect } from 'preact/hooks'
import { useShell } from './context.ts'
import type { Dialogs } from './dialogs.ts'

/**
 * Runs `then` once an ending has had its moment, unless the player has a dialog open by then or has
 * already looked into one. Dispose of it when they move on in any other way.
 */
export function afterCelebration(
  dialogs: Pick<Dialogs, 'stack'>,
  ms: number,
  then: () => void,
): Dispose {
  const before = dialogs.stack.peek()
  const isUndisturbed = (): boolean => before.length === 0 && dialogs.stack.peek() === before
  const timer = setTimeout(() => isUndisturbed() && then(), ms)
  return () => clearTimeout(timer)
}

/** Runs `then` `ms` after each ending, unless the player has moved on. It is read once, on mounting. */
export function useEnding<T extends GameTypes>(
  host: GameHost<T>,
  ms: number,
  then: (round: Round<T>) => unknown,
): void {
  const { dialogs } = useShell()
  useLayoutEffect(() => {
    return host.onEnded((round) => {
      const isStillShown = (): boolean =>
        host.round.peek() === round && round.result.peek() !== undefined
      afterCelebration(dialogs, ms, () => isStillShown() && then(round))
    })
  }, [host])
}
