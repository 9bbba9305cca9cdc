import { throwConfetti } from '@lexicade/ui-kit/confetti'
import type { Shell } from '@lexicade/ui-kit/context'
import { GROUP_COLOURS, PALETTE } from '../palette.ts'
import type { Table } from '../table.ts'
import { ENDING_MS, RESULTS_MS } from '../timing.ts'
import { openDialog } from './open-dialog.tsx'

const CONFETTI_COLOURS = [...GROUP_COLOURS, PALETTE.title, PALETTE.tile]

/** Confetti for a win, then the results, unless the player has already moved on. */
export function celebrateEndings(shell: Pick<Shell, 'dialogs'>, table: Table): void {
  let results: ReturnType<typeof setTimeout> | undefined
  const cancelResults = (): void => clearTimeout(results)
  table.round.subscribe(cancelResults)
  shell.dialogs.isOpen.subscribe(cancelResults)
  table.onEvent(({ type }) => {
    cancelResults()
    if (type === 'won') setTimeout(() => throwConfetti(CONFETTI_COLOURS), ENDING_MS)
    if (type === 'won' || type === 'lost') {
      results = setTimeout(() => openDialog(shell, 'results', table), RESULTS_MS)
    }
  })
}
