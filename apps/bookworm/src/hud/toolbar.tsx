import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { gridIcon, hintIcon, shuffleIcon } from '@lexicade/ui-kit/icons'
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
  /** Buttons in place of Hint and Scramble. */
  moves?: VNode
  /** More buttons, beside the menu's. */
  children?: ComponentChildren
}

export function Toolbar({ game, menu, moves, children }: ToolbarProps): VNode {
  const shell = useShell()
  const { host, speller } = game
  const { hint, hintsLeft, ending, start } = host.state.value
  // A word list's hints never run out, and its fire ends no game.
  const { list } = host.round.value.content

  const loadMenu = (): Promise<VNode> =>
    import('./dialogs/menu-dialog.tsx').then(({ MenuDialog }) => <MenuDialog game={game} />)
  const loadScramble = (): Promise<VNode> =>
    import('./dialogs/scramble-dialog.tsx').then(({ ScrambleDialog }) => (
      <ScrambleDialog host={host} />
    ))

  function askForHint(): void {
    if (hintsLeft === 0 && !hint) return shell.messages.toast('The next level brings another hint.')
    speller.clear()
    host.dispatch({ type: 'hint' })
  }

  function scramble(): void {
    if (list || start.mode === 'relaxed') host.dispatch({ type: 'scramble' })
    else void shell.dialogs.openLoaded(loadScramble)
  }

  return (
    <div class="toolbar">
      <div class="toolbar-moves">
        {moves ?? (
          <>
            <Button
              variant="primary"
              icon={hintIcon}
              aria-label={list ? undefined : `Hint, ${hintsLeft} left`}
              data-count={list ? undefined : hintsLeft}
              disabled={ending !== undefined}
              onClick={askForHint}
            >
              <span>Hint</span>
            </Button>
            <Button
              variant="primary"
              icon={shuffleIcon}
              disabled={ending !== undefined}
              onClick={scramble}
            >
              <span>Scramble</span>
            </Button>
          </>
        )}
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
