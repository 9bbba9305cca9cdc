import { IconButton } from '@lexicade/ui-kit/button'
import { useEnding } from '@lexicade/ui-kit/celebration'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { useShell } from '@lexicade/ui-kit/context'
import type { HudProps } from '@lexicade/ui-kit/game'
import { helpIcon } from '@lexicade/ui-kit/icons'
import { HomeButton } from '@lexicade/ui-kit/more-games'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import { GROUP_COUNT } from '@lexicade/word-data/puzzle'
import type { VNode } from 'preact'
import { isListRound, type Game, type Round } from '../game.ts'
import { titleOf } from '../routes.ts'
import { foundGroups } from '../rules/round-state.ts'
import type { Layout } from '../view/layout.ts'
import { CONFETTI } from '../view/palette.ts'
import { ENDING_MS, RESULTS_MS } from '../view/timing.ts'
import { Actions } from './actions.tsx'
import { BoardButtons } from './board-buttons.tsx'
import { Coach } from './coach.tsx'
import { RecentGuesses } from './guess-list.tsx'
import { OptionFields } from './option-fields.tsx'
import { PuzzlesButton } from './puzzles-button.tsx'
import { showResults } from './show-results.tsx'
import { useLayout } from './use-layout.ts'
import './theme.css'
import './hud.css'

type Props = HudProps<Game, Layout>

export function Hud(props: Props): VNode {
  const round = props.game.round.value
  if (isListRound(round)) return <round.content.Screen {...props} round={round} />
  return <PuzzleScreen {...props} round={round} />
}

function PuzzleScreen({ game, round, onLayout }: Props & { round: Round }): VNode {
  const shell = useShell()
  const { host } = game
  const root = useLayout(onLayout)
  useEnding(
    host,
    ENDING_MS,
    ({ result }) => result.peek()?.[0] === 'lost' || throwConfetti(CONFETTI),
  )
  useEnding(host, RESULTS_MS, () => showResults(shell, game))

  const loadHelp = (): Promise<VNode> =>
    import('./dialogs/help-dialog.tsx').then(({ HelpDialog }) => (
      <HelpDialog needsSubmit={game.options.state.peek().needsSubmit} />
    ))

  return (
    <div class="hud" ref={root}>
      <div class="corner corner-start">
        <PuzzlesButton game={game} hasNews={host.dailies.isDue.value} />
        <IconButton
          label="How to play"
          icon={helpIcon}
          onClick={() => shell.dialogs.openLoaded(loadHelp)}
        />
      </div>
      <div class="corner corner-end">
        <HomeButton />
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
      <Coach game={game} round={round} />
      <Actions game={game} round={round} />
      <RecentGuesses round={round} />
    </div>
  )
}
