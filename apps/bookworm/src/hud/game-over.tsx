import { Button } from '@lexicade/ui-kit/button'
import { useEnding } from '@lexicade/ui-kit/celebration'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { headlineOf } from '../rules/wording.ts'
import { NextButton } from './next-button.tsx'
import './game-over.css'

/** Long enough to watch the worm faint or take its bow. */
const RESULTS_DELAY_MS = 1800

/** Lies over a finished round's board, and brings up the results as a round ends. */
export function GameOver({ game }: { game: Game }): VNode | null {
  const { dialogs } = useShell()
  const { host } = game
  const state = host.state.value
  const showResults = (): Promise<void> =>
    dialogs.openLoaded(() =>
      import('./dialogs/results-dialog.tsx').then(({ ResultsDialog }) => (
        <ResultsDialog game={game} />
      )),
    )
  useEnding(host, RESULTS_DELAY_MS, showResults)

  if (!state.ending) return null
  return (
    <section class="game-over plaque" data-ending={state.ending} aria-label="Game over">
      <h2>{headlineOf(state)}</h2>
      <div class="lx-row">
        {(state.date || state.rival !== undefined) && <Button onClick={host.replay}>Replay</Button>}
        <Button onClick={showResults}>Results</Button>
        <NextButton game={game} />
      </div>
    </section>
  )
}
