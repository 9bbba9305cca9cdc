import { useShell } from '@lexicade/ui-kit/context'
import type { HudProps } from '@lexicade/ui-kit/game'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Mood } from '../content/story/characters.ts'
import type { Game, Round } from '../game.ts'
import { describeLevel } from '../rules/describe-stage.ts'
import type { RoundState } from '../rules/round-state.ts'
import type { Layout } from '../view/layout.ts'
import { adviceFor, hasEarnedHint } from './advice.ts'
import { Coach } from './coach.tsx'
import { keyFold, KeysToggle } from './folding-keys.tsx'
import { GoalsNote } from './goals-note.tsx'
import { Keys } from './keys.tsx'
import { ReplayControls } from './replay-controls.tsx'
import { StageBox } from './stage-box.tsx'
import { Alien } from './story/alien.tsx'
import { TopBar } from './top-bar.tsx'
import { Tray } from './tray.tsx'
import { useCoachPlace } from './use-coach-place.ts'
import './theme.css'
import './layout.css'
import './play-screen.css'
import './wings.css'

const MOODS: Record<RoundState['status'], Mood> = {
  ready: 'happy',
  falling: 'amazed',
  resting: 'shy',
  lost: 'sad',
  won: 'love',
}

export function PlayScreen({ game, onLayout }: HudProps<Game, Layout>): VNode {
  const { messages } = useShell()
  const round = game.round.value
  const { level, tools } = round
  const { status } = round.state.value
  const isReplay = round.route.kind === 'replay'
  /** The round whose hint is open: turning to another closes it. */
  const [hinted, setHinted] = useState<Round>()
  const advice = adviceFor(game, hinted === round)
  const coachPlace = useCoachPlace(round, advice)
  const showHint = (isOpen: boolean): void => setHinted(isOpen ? round : undefined)

  useEffect(() => game.onEvent(({ type }) => type === 'dropped' && setHinted(undefined)), [game])
  useEffect(() => {
    messages.announce(`${level.name}. Ink ${level.ink}, par ${level.par}.`)
  }, [level, messages])

  return (
    <div
      class="screen play-screen level-screen"
      data-keys={keyFold.value}
      data-coach={coachPlace}
      tabindex={-1}
      data-focus-home
    >
      <TopBar
        game={game}
        onHint={hasEarnedHint(round) ? () => showHint(hinted !== round) : undefined}
      />
      <StageBox onLayout={onLayout}>
        <p class="visually-hidden">
          {describeLevel(level)}{' '}
          {!isReplay && 'Type letters, aim with the arrow keys, and press Enter to drop them.'}
        </p>
        {tools && level.pen && <tools.Sketchpad round={round} />}
      </StageBox>
      <div class="wing">
        <Coach game={game} advice={advice} onHint={showHint} />
        <Alien who="zib" mood={advice?.mood ?? MOODS[status]} />
      </div>
      <div class="wing">
        {round.route.kind !== 'daily' && <GoalsNote par={level.par} />}
        <Alien who="oona" mood={advice?.mood === 'love' ? 'love' : MOODS[status]} />
      </div>
      <div class="console">
        {isReplay ? (
          <ReplayControls game={game} />
        ) : (
          <>
            <Tray game={game} />
            <Keys game={game} />
            <KeysToggle />
          </>
        )}
      </div>
    </div>
  )
}
