import type { Dispose } from '@lexicade/engine-core/listen'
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
