import { splitPlay } from '@lexicade/engine-core/route'
import { LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { editIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'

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
