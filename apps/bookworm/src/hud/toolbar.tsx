import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { gridIcon, hintIcon, shuffleIcon } from '@lexicade/ui-kit/icons'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import type { VNode } from 'preact'
import { openDialog } from './open-dialog.ts'
import type { Play } from './play.ts'
import './toolbar.css'

const WORD_CREDITS =
  'Words from SCOWL, ENABLE and UKACD © J Ross Beresford 1993-1999. Meanings from WordNet.'

export function Toolbar(play: Pick<Play, 'session' | 'speller' | 'shelf'>): VNode {
  const shell = useShell()
  const { session, speller } = play
  const { hint, hintsLeft, ending, start } = session.state.value

  function askForHint(): void {
    if (hintsLeft === 0 && !hint) return shell.messages.toast('The next level brings another hint.')
    speller.clear()
    session.dispatch({ type: 'hint' })
  }

  function scramble(): void {
    if (start.mode === 'relaxed') session.dispatch({ type: 'scramble' })
    else void openDialog(shell, ({ ScrambleDialog }) => <ScrambleDialog session={session} />)
  }

  return (
    <div class="toolbar">
      <div class="toolbar-moves">
        <Button
          variant="primary"
          icon={hintIcon}
          aria-label={`Hint, ${hintsLeft} left`}
          data-count={hintsLeft}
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
      </div>
      <div class="toolbar-system">
        <IconButton
          label="Menu"
          icon={gridIcon}
          onClick={() => openDialog(shell, ({ MenuDialog }) => <MenuDialog {...play} />)}
        />
        <MuteButton />
        <SettingsButton credits={WORD_CREDITS} />
      </div>
    </div>
  )
}
