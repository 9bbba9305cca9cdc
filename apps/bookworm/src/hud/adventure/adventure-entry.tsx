import { useShell } from '@lexicade/ui-kit/context'
import { EntryButton } from '@lexicade/ui-kit/entry-button'
import { Icon } from '@lexicade/ui-kit/icon'
import { starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { MAX_STARS, PAGE_COUNT } from '../../content/adventure/size.ts'
import type { Game } from '../../game.ts'
import { countStars } from '../../rules/adventure/shelf.ts'

/** The menu's way to the adventure's shelf. */
export function AdventureEntry({ game }: { game: Game }): VNode {
  const { dialogs } = useShell()
  const stars = countStars(game.adventure.state.value.stars)
  const loadShelf = (): Promise<VNode> =>
    import('./shelf-dialog.tsx').then(({ ShelfDialog }) => <ShelfDialog game={game} />)
  return (
    <EntryButton
      class="menu-game"
      data-kind="level"
      name="Adventure"
      note={
        stars > 0
          ? `${stars} of ${PAGE_COUNT * MAX_STARS} stars`
          : 'Chase a dragon through six books'
      }
      picture={<Icon path={starIcon} />}
      isCurrent={game.host.round.value.route.kind === 'level'}
      onClick={() => dialogs.openLoaded(loadShelf)}
    />
  )
}
