import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import type { Cue } from '../../audio/sound-bank.ts'
import { forecast } from '../../rules/adventure/forecast.ts'
import { goalOf } from '../../rules/adventure/goals.ts'
import { asPageRound } from '../../rules/adventure/page-state.ts'
import { flagIcon } from '../icons.ts'
import { HintButton, MoveButton, ScrambleButton, type ScrambleWarning } from '../moves.tsx'
import { Toolbar } from '../toolbar.tsx'
import { GoalBoard } from './goal-board.tsx'
import type { PageProps } from './load-page.ts'
import { describeOpening } from './page-announcements.ts'
import { PageBubble } from './page-bubble.tsx'
import { playPageSounds } from './page-sounds.ts'
import { ShelfDialog, shelfIcon } from './shelf-dialog.tsx'
import { SidePanel } from './side-panel.tsx'

/** A hint, and a scramble or, where no tiles come, a way to stop. */
function PageMoves({ game, page }: PageProps): VNode {
  const state = asPageRound(game.host.state.value)
  const warn = (): ScrambleWarning => ({
    cost: 'Every tile gets a new letter. It takes a move.',
    loss: forecast(page, state, []).isFatal ? 'burn the page' : undefined,
  })
  return (
    <>
      <HintButton game={game} whenSpent="That was this try’s last hint." />
      {goalOf(page, 'clear') ? (
        <MoveButton
          game={game}
          label="Finish"
          icon={flagIcon}
          disabled={state.moves === 0}
          onClick={() => game.host.dispatch({ type: 'finish' })}
        />
      ) : (
        <ScrambleButton game={game} warn={warn} />
      )}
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
