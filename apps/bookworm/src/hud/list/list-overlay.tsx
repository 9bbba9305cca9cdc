import { EndingDialog } from '@lexicade/classroom/ending'
import { resultOf } from '@lexicade/classroom/tally'
import { Button } from '@lexicade/ui-kit/button'
import { useEnding } from '@lexicade/ui-kit/celebration'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import { asListRound } from '../../rules/list/list-state.ts'
import { celebrate } from '../confetti.ts'
import { ListBanner } from './list-banner.tsx'
import type { ListProps } from './list-page.tsx'

/** Long enough to read the last word. */
const RESULTS_DELAY_MS = 1900

/** Shows each right answer over the board, and brings up the results as the list ends. */
export function ListOverlay({ game, list }: ListProps): VNode {
  const { dialogs } = useShell()
  const { host } = game

  function showResults(): void {
    const { content, route, state } = host.round.peek()
    const results = content.list && resultOf(asListRound(state.peek()).tally)
    if (!content.list || !results) return
    const { assignment } = content.list
    dialogs.open(
      <EndingDialog assignment={assignment} results={results} play={route.play} open={host.open} />,
    )
  }
  useEnding(host, RESULTS_DELAY_MS, () => {
    showResults()
    celebrate()
  })

  return (
    <>
      {host.state.value.ending && (
        <section class="game-over plaque" aria-label="Game over">
          <h2>List finished!</h2>
          <Button variant="primary" onClick={showResults}>
            Results
          </Button>
        </section>
      )}
      <ListBanner game={game} list={list} key={host.state.value.id} />
    </>
  )
}
