import { splitPlay } from '@lexicade/engine-core/route'
import { formatDate } from '@lexicade/engine-core/wording'
import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { editIcon, playIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { routeAfter, titleOf, type Route } from '../routes.ts'

/** Opens a test's own draft in the maker, or else a copy of the shared puzzle in the address. */
export function MakerButton({ game, variant }: { game: Game; variant?: 'primary' }): VNode | null {
  const { urlOf } = useShell()
  const { route } = game.host.round.value
  if (route.kind !== 'shared') return null
  const fragment = route.draft ? `#draft=${route.draft}` : splitPlay(location.hash)[0]
  return (
    <LinkButton variant={variant} icon={editIcon} href={urlOf(`maker/${fragment}`)}>
      {route.play === 'test' && <span class="visually-hidden">Back to the </span>}
      {route.play === 'test' ? 'Maker' : 'Open this puzzle in the maker'}
    </LinkButton>
  )
}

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
