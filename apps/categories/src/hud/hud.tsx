import { IconButton } from '@lexicade/ui-kit/button'
import { useEnding } from '@lexicade/ui-kit/celebration'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { useShell } from '@lexicade/ui-kit/context'
import type { HudProps } from '@lexicade/ui-kit/game'
import { gridIcon, helpIcon } from '@lexicade/ui-kit/icons'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import { GROUP_COUNT } from '@lexicade/word-data/puzzle'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { titleOf } from '../routes.ts'
import { foundGroups } from '../rules/round-state.ts'
import type { Layout } from '../view/layout.ts'
import { GROUP_COLOURS, PALETTE } from '../view/palette.ts'
import { ENDING_MS, RESULTS_MS } from '../view/timing.ts'
import { Actions } from './actions.tsx'
import { BoardButtons } from './board-buttons.tsx'
import { Coach } from './coach.tsx'
import { OptionFields } from './option-fields.tsx'
import { showResults } from './show-results.tsx'
import { useLayout } from './use-layout.ts'
import './theme.css'
import './hud.css'

const CONFETTI = [...GROUP_COLOURS, PALETTE.title, PALETTE.tile]

export function Hud({ game, onLayout }: HudProps<Game, Layout>): VNode {
  const shell = useShell()
  const { host } = game
  const root = useLayout(onLayout)
  const round = host.round.value
  useEnding(host, ENDING_MS, ({ state }) => state.peek().isLost || throwConfetti(CONFETTI))
  useEnding(host, RESULTS_MS, () => showResults(shell, game))

  const loadPuzzles = (): Promise<VNode> =>
    import('./dialogs/puzzles-dialog.tsx').then(({ PuzzlesDialog }) => (
      <PuzzlesDialog game={game} />
    ))
  const loadHelp = (): Promise<VNode> =>
    import('./dialogs/help-dialog.tsx').then(({ HelpDialog }) => <HelpDialog />)

  return (
    <div class="hud" ref={root}>
      <div class="corner corner-start">
        <IconButton
          label="Puzzles"
          icon={gridIcon}
          class={host.dailies.isDue.value ? 'has-news' : ''}
          onClick={() => shell.dialogs.openLoaded(loadPuzzles)}
        />
        <IconButton
          label="How to play"
          icon={helpIcon}
          onClick={() => shell.dialogs.openLoaded(loadHelp)}
        />
      </div>
      <div class="corner corner-end">
        <MuteButton />
        <SettingsButton>
          <OptionFields options={game.options} />
        </SettingsButton>
      </div>
      <h1 class="area-title">
        <span class="visually-hidden">Categories</span>
      </h1>
      <h2 class="area-badge">
        <span class="visually-hidden">{titleOf(round.route)}</span>
      </h2>
      <p class="area-slots">
        <span class="visually-hidden">
          {foundGroups(round.state.value).length} of {GROUP_COUNT} groups found
        </span>
      </p>
      <BoardButtons round={round} />
      <Coach game={game} />
      <Actions game={game} />
    </div>
  )
}
