import type { Shell } from '@lexicade/ui-kit/context'
import type { Game } from '../game.ts'

export function showLevels({ dialogs }: Shell, game: Game): Promise<void> {
  return dialogs.openLoaded(() =>
    import('./dialogs/levels-dialog.tsx').then(({ LevelsDialog }) => <LevelsDialog game={game} />),
  )
}

export function showResults({ dialogs }: Shell, game: Game): Promise<void> {
  return dialogs.openLoaded(async () => {
    const { route } = game.round.peek()
    if (route.kind === 'daily') {
      const { DailyResultsDialog } = await import('./dialogs/daily-results-dialog.tsx')
      return game.round.peek().route === route ? (
        <DailyResultsDialog game={game} route={route} />
      ) : undefined
    }
    const { ResultsDialog } = await import('./dialogs/results-dialog.tsx')
    // The player may have pressed Retry during the download.
    return game.host.round.peek().result.peek() && <ResultsDialog game={game} />
  })
}
