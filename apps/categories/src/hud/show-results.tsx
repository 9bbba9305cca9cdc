import type { Shell } from '@lexicade/ui-kit/context'
import type { Game } from '../game.ts'

export function showResults({ dialogs }: Shell, game: Game): Promise<void> {
  return dialogs.openLoaded(() =>
    import('./dialogs/results-dialog.tsx').then(({ ResultsDialog }) => (
      <ResultsDialog game={game} />
    )),
  )
}
