import { formatDate } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { playIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { routeAfter, titleOf, type Route } from '../routes.ts'
import { MakerButton } from './maker-button.tsx'

function shortName(route: Route): string {
  if (route.kind !== 'daily') return titleOf(route)
  return route.isToday ? 'Today’s' : formatDate(route.date, { day: 'numeric', month: 'short' })
}

/** The way on from a finished puzzle. */
export function NextButton({ game }: { game: Game }): VNode | null {
  const { host, progress } = game
  const { route } = host.round.value
  if (route.kind === 'material') return null
  if (route.play === 'test') return <MakerButton game={game} variant="primary" />
  const next = routeAfter(route, progress.state.value, host.dailies)
  return (
    <Button variant="primary" icon={playIcon} onClick={() => host.open(next)}>
      <span class="visually-hidden">Next: </span>
      {shortName(next)}
    </Button>
  )
}
