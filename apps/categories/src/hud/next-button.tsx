import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { editIcon, playIcon } from '@lexicade/ui-kit/icons'
import type { ComponentProps, VNode } from 'preact'
import type { Game } from '../game.ts'
import { makerPath, routeAfter, titleOf } from '../routes.ts'

/** Shown only while a shared puzzle or a test is in play. */
export function MakerButton({
  game,
  ...look
}: { game: Game } & ComponentProps<typeof Button>): VNode | null {
  const { urlOf } = useShell()
  const { route } = game.host.round.value
  if (route.kind !== 'shared') return null
  return (
    <Button
      icon={editIcon}
      onClick={async () => location.assign(urlOf(await makerPath(route)))}
      {...look}
    >
      {look.children ?? (
        <>
          <span class="visually-hidden">Back to the </span>Maker
        </>
      )}
    </Button>
  )
}

/** The way on from a finished puzzle. */
export function NextButton({ game }: { game: Game }): VNode {
  const { host, progress } = game
  const { route } = host.round.value
  if (route.play === 'test') return <MakerButton game={game} variant="primary" />
  const next = routeAfter(route, progress.state.value, host.dailies)
  return (
    <Button variant="primary" icon={playIcon} onClick={() => host.open(next)}>
      <span class="visually-hidden">Next: </span>
      {next.kind === 'daily' ? 'Today’s' : titleOf(next)}
    </Button>
  )
}
