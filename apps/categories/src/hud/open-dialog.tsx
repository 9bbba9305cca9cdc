import type { Shell } from '@lexicade/ui-kit/context'
import type { Table } from '../table.ts'

/** None of these is on the first screen, so each downloads when it is first wanted. */
const DIALOGS = {
  puzzles: async () => (await import('./dialogs/puzzles-dialog.tsx')).PuzzlesDialog,
  results: async () => (await import('./dialogs/results-dialog.tsx')).ResultsDialog,
  help: async () => (await import('./dialogs/help-dialog.tsx')).HelpDialog,
}

export function openDialog(
  { dialogs }: Pick<Shell, 'dialogs'>,
  name: keyof typeof DIALOGS,
  table: Table,
): Promise<void> {
  const round = table.round.peek()
  return dialogs.openLoaded(async () => {
    const Content = await DIALOGS[name]()
    return round === table.round.peek() ? <Content table={table} /> : undefined
  })
}
