import type { Dispose } from '@lexicade/engine-core/listen'
import { afterCelebration } from '@lexicade/ui-kit/celebration'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import type { Shell } from '@lexicade/ui-kit/context'
import { GROUP_COLOURS, PALETTE } from '../palette.ts'
import type { Table } from '../table.ts'
import { ENDING_MS, RESULTS_MS } from '../timing.ts'
import { openDialog } from './open-dialog.tsx'

const CONFETTI_COLOURS = [...GROUP_COLOURS, PALETTE.title, PALETTE.tile]

/** Confetti for a win, then the results, unless the player has already moved on. */
export function celebrateEndings(shell: Pick<Shell, 'dialogs'>, table: Table): void {
  let pending: Dispose[] = []
  const after = (ms: number, then: () => void): void =>
    void pending.push(afterCelebration(shell.dialogs, ms, then))

  function moveOn(): void {
    for (const cancel of pending) cancel()
    pending = []
  }

  table.round.subscribe(moveOn)
  table.onEvent(({ type }) => {
    moveOn()
    if (type === 'won') after(ENDING_MS, () => throwConfetti(CONFETTI_COLOURS))
    if (type === 'won' || type === 'lost')
      after(RESULTS_MS, () => openDialog(shell, 'results', table))
  })
}
