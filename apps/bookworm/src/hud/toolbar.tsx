import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { gridIcon } from '@lexicade/ui-kit/icons'
import { HomeButton } from '@lexicade/ui-kit/more-games'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import type { ComponentChildren, VNode } from 'preact'
import type { Game } from '../game.ts'
import './toolbar.css'

const WORD_CREDITS =
  'Words from SCOWL, ENABLE and UKACD © J Ross Beresford 1993-1999. Some meanings from WordNet.'

interface ToolbarProps {
  game: Game
  /** A dialog in place of the usual menu. */
  menu?: VNode
  /** The buttons that act on the board. */
  moves: VNode
  /** More buttons, beside the menu's. */
  children?: ComponentChildren
}

export function Toolbar({ game, menu, moves, children }: ToolbarProps): VNode {
  const shell = useShell()
  const loadMenu = (): Promise<VNode> =>
    import('./dialogs/menu-dialog.tsx').then(({ MenuDialog }) => <MenuDialog game={game} />)

  return (
    <div class="toolbar">
      <div class="toolbar-moves" data-over={game.host.state.value.ending}>
        {moves}
      </div>
      <div class="toolbar-system">
        {children}
        <IconButton
          label="Menu"
          icon={gridIcon}
          onClick={() => (menu ? shell.dialogs.open(menu) : shell.dialogs.openLoaded(loadMenu))}
        />
        <HomeButton />
        <MuteButton />
        <SettingsButton credits={WORD_CREDITS} />
      </div>
    </div>
  )
}
