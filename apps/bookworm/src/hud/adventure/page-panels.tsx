import { Button, IconButton } from '@lexicade/ui-kit/button'
import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import { hintIcon, shuffleIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import type { Cue } from '../../audio/sound-bank.ts'
import { forecast } from '../../rules/adventure/forecast.ts'
import { goalOf } from '../../rules/adventure/goals.ts'
import { asPageRound } from '../../rules/adventure/page-state.ts'
import { flagIcon } from '../icons.ts'
import { Toolbar } from '../toolbar.tsx'
import { GoalBoard } from './goal-board.tsx'
import type { PageProps } from './load-page.ts'
import { describeOpening } from './page-announcements.ts'
import { PageBubble } from './page-bubble.tsx'
import { playPageSounds } from './page-sounds.ts'
import { ShelfDialog, shelfIcon } from './shelf-dialog.tsx'
import { SidePanel } from './side-panel.tsx'

/** A hint, and a scramble or, where no tiles come, a way to stop. */
function PageMoves({ game: { host, speller }, page }: PageProps): VNode {
  const { dialogs, messages } = useShell()
  const state = asPageRound(host.state.value)
  const isOver = state.ending !== undefined
  const isClear = goalOf(page, 'clear') !== undefined

  function askForHint(): void {
    speller.clear()
    host.dispatch({ type: 'hint' })
    if (host.state.peek().hint) return
    messages.toast(
      state.hintsLeft === 0 ? 'That was this try’s last hint.' : 'No everyday word can help here.',
    )
  }

  function confirmScramble(): void {
    const { isFatal } = forecast(page, state, [])
    dialogs.open(
      <ConfirmDialog
        title="Scramble the board?"
        cancel="Keep looking"
        confirm={isFatal ? 'Scramble anyway' : 'Scramble'}
        focus={isFatal ? 'cancel' : 'confirm'}
        onConfirm={() => host.dispatch({ type: 'scramble' })}
      >
        <p>Every letter changes, and it takes a move.</p>
        {isFatal && <p class="lx-problem">A fire would reach the bottom row and burn the page.</p>}
      </ConfirmDialog>,
    )
  }

  return (
    <>
      <Button
        variant="primary"
        icon={hintIcon}
        aria-label={`Hint, ${state.hintsLeft} left`}
        data-count={state.hintsLeft}
        disabled={isOver}
        onClick={askForHint}
      >
        <span>Hint</span>
      </Button>
      <Button
        variant="primary"
        icon={isClear ? flagIcon : shuffleIcon}
        disabled={isOver || (isClear && state.moves === 0)}
        onClick={isClear ? () => host.dispatch({ type: 'finish' }) : confirmScramble}
      >
        <span>{isClear ? 'Finish' : 'Scramble'}</span>
      </Button>
    </>
  )
}

export function PagePanels(props: PageProps): VNode {
  const { audio, dialogs, messages } = useShell<Cue>()
  const { game, page } = props
  const { id } = game.host.state.value
  useLayoutEffect(() => playPageSounds(game.host, audio), [])
  useEffect(
    () => messages.announce(describeOpening(page, asPageRound(game.host.state.peek()))),
    [id],
  )

  return (
    <>
      <GoalBoard {...props} />
      <PageBubble {...props} key={id} />
      <SidePanel {...props} />
      <Toolbar game={game} moves={<PageMoves {...props} />}>
        <IconButton
          class="page-shelf-button"
          label="Choose a page"
          icon={shelfIcon}
          onClick={() => dialogs.open(<ShelfDialog game={game} />)}
        />
      </Toolbar>
    </>
  )
}
