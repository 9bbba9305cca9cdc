import type { Shell } from '@lexicade/ui-kit/context'
import type { Game } from '../game.ts'

export function showLevels({ dialogs }: Shell, game: Game): Promise<void> {
  return dialogs.openLoaded(() =>
    import('./dialogs/levels-dialog.tsx').then(({ LevelsDialog }) => <LevelsDialog game={game} />),
  )
}

export function showResults({ dialogs }: Shell, game: Game): Promise<void> {
  return dialogs.openLoaded(async () => {
    const { ResultsDialog } = await import('./dialogs/results-dialog.tsx')
    // The player may have pressed Retry during the download.
    return game.host.round.peek().result.peek() && <ResultsDialog game={game} />
  })
}
