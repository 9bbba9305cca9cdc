import { Button } from '@lexicade/ui-kit/button'
import { afterCelebration } from '@lexicade/ui-kit/celebration'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { headlineOf } from '../wording.ts'
import { openDialog } from './open-dialog.ts'
import { PlayOnButton } from './play-on-button.tsx'
import type { Play } from './play.ts'
import './curtain.css'

/** Long enough to watch the worm faint or take its bow. */
const RESULTS_DELAY_MS = 1800

/** Lies over a finished game's board, and brings up the results as a game ends. */
export function Curtain(play: Pick<Play, 'session' | 'shelf'>): VNode | null {
  const shell = useShell()
  const { session, shelf } = play
  const game = session.state.value

  useEffect(() => {
    return session.onEvent((event) => {
      if (event.type !== 'ended') return
      const { id } = session.state.peek()
      afterCelebration(
        shell.dialogs,
        RESULTS_DELAY_MS,
        () => session.state.peek().id === id && showResults(),
      )
    })
  }, [])

  function showResults(): void {
    const ended = session.state.peek()
    void openDialog(shell, ({ ResultsDialog }) => <ResultsDialog game={ended} shelf={shelf} />)
  }

  if (!game.ending) return null
  return (
    <section class="curtain plaque" data-ending={game.ending} aria-label="Game over">
      <h2>{headlineOf(game)}</h2>
      <div class="lx-row">
        <Button onClick={showResults}>Results</Button>
        <PlayOnButton game={game} shelf={shelf} />
      </div>
    </section>
  )
}
