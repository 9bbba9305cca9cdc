import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { describeLevel } from '../announcements.ts'
import type { Showing } from '../play/game.ts'
import { Alien } from '../story/alien.tsx'
import type { Mood } from '../story/characters.ts'
import { adviceFor, hasEarnedHint } from './advice.ts'
import { Coach } from './coach.tsx'
import { GoalsNote } from './goals-note.tsx'
import { Keys } from './keys.tsx'
import { PageSlot } from './page-slot.tsx'
import type { Services } from './services.ts'
import { TopBar } from './top-bar.tsx'
import { Tray } from './tray.tsx'
import '../theme.css'
import './layout.css'
import './play-screen.css'

const MOODS: Record<Showing['attempt']['value']['status'], Mood> = {
  ready: 'happy',
  falling: 'amazed',
  resting: 'shy',
  lost: 'sad',
  won: 'love',
}

export function PlayScreen({ game, saves, screens, page }: Services): VNode {
  const { messages } = useShell()
  const round = game.round.value
  const { level } = round
  const { status } = round.attempt.value
  /** The round whose hint is open: turning to another closes it. */
  const [hinted, setHinted] = useState<Showing>()
  const advice = adviceFor(round, {
    isNewcomer: saves.progress.state.value.won.length === 0,
    wantsHint: hinted === round,
    dropsAsTyped: saves.options.state.value.dropsAsTyped,
  })
  const showHint = (isOpen: boolean): void => setHinted(isOpen ? round : undefined)

  useEffect(() => game.onEvent(({ type }) => type === 'dropped' && setHinted(undefined)), [game])
  useEffect(() => {
    messages.announce(`${level.name}. Ink ${level.ink}, par ${level.par}.`)
  }, [level, messages])

  return (
    // A clicked button must not take the focus, or Enter would press it again instead of dropping.
    <div
      class="screen play-screen"
      data-coach={advice?.place}
      onMouseDown={(event) => event.preventDefault()}
    >
      <TopBar
        game={game}
        saves={saves}
        screens={screens}
        onHint={hasEarnedHint(round) ? () => showHint(hinted !== round) : undefined}
      />
      <PageSlot page={page}>
        <p class="visually-hidden">
          {describeLevel(level)} Type letters, aim with the arrow keys, and press Enter to drop
          them.
        </p>
        <Coach game={game} advice={advice} onHint={showHint} />
      </PageSlot>
      <div class="onlookers">
        <Alien who="zib" mood={advice?.mood ?? MOODS[status]} />
        <div>
          <GoalsNote par={level.par} />
          <Alien who="oona" mood={advice?.mood === 'love' ? 'love' : MOODS[status]} />
        </div>
      </div>
      <div class="console">
        <Tray game={game} />
        <Keys game={game} saves={saves} screens={screens} />
      </div>
    </div>
  )
}
