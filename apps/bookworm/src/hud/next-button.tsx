import { Button } from '@lexicade/ui-kit/button'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { NEW_ROUND, resumeRoute, type Route } from '../routes.ts'

function nextAfter({ host, progress }: Game): [label: string, route: Route] {
  const { kind } = host.round.value.route
  if (kind === 'classic' || kind === 'relaxed') return ['Play again', { kind, id: NEW_ROUND }]
  if (kind === 'daily' && host.dailies.isDue.value)
    return ['Today’s Daily', host.dailies.today.value]
  return ['Play Classic', resumeRoute('classic', progress.state.value.games)]
}

/** The way on from a finished round: another like it, today's daily, or Classic. */
export function NextButton({ game }: { game: Game }): VNode {
  const [label, route] = nextAfter(game)
  return (
    <Button variant="primary" onClick={() => game.host.open(route)}>
      {label}
    </Button>
  )
}
