import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { Keyboard } from '@lexicade/ui-kit/keyboard'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { describeLevel } from '../announcements.ts'
import type { Showing } from '../play/game.ts'
import { Alien } from '../story/alien.tsx'
import type { Mood } from '../story/characters.ts'
import { adviceFor, hasEarnedHint } from './advice.ts'
import { Coach } from './coach.tsx'
import { GoalsNote } from './goals-note.tsx'
import { PageSlot } from './page-slot.tsx'
import type { Services } from './services.ts'
import { TopBar } from './top-bar.tsx'
import { Tray } from './tray.tsx'
import './layout.css'
import './play-screen.css'

const dropIcon = 'M12 4v15m-6-6l6 6 6-6'

const MOODS: Record<Showing['attempt']['value']['status'], Mood> = {
  ready: 'happy',
  falling: 'amazed',
  resting: 'shy',
  lost: 'sad',
  won: 'love',
}

function enterLabel({ attempt, occasion }: Showing): string {
  const { status, line } = attempt.value
  if (occasion.kind === 'replay') return 'Play it'
  if (status === 'won') return 'Continue'
  return status === 'lost' || (status === 'resting' && line.text.trim() === '') ? 'Retry' : 'Drop'
}

function Keys({
  game,
  saves: { options },
  screens,
}: Pick<Services, 'game' | 'saves' | 'screens'>): VNode {
  function pressEnter(): void {
    const { play, attempt, occasion } = game.round.peek()
    const isWon = attempt.peek().status === 'won'
    if (occasion.kind === 'replay' || (isWon && occasion.kind === 'trial')) occasion.leave()
    else if (isWon) void screens.showResult()
    else play({ type: 'drop' })
  }

  function press(key: string): void {
    const { play } = game.round.peek()
    const dropsAtOnce = options.state.peek().dropsAsTyped
    if (key === 'Enter') pressEnter()
    else if (key === 'Backspace') play({ type: 'erase' })
    else play({ type: 'type', char: key === 'Space' ? ' ' : key, dropsAtOnce })
  }

  function setCase(isUpperCase: boolean): void {
    options.update((current) =>
      current.isUpperCase === isUpperCase ? current : { ...current, isUpperCase },
    )
  }

  const label = enterLabel(game.round.value)
  return (
    <Keyboard
      isUpperCase={options.state.value.isUpperCase}
      onCaseChange={setCase}
      onKey={press}
      enter={
        <>
          {label === 'Drop' && <Icon path={dropIcon} size={20} />}
          {label}
        </>
      }
    />
  )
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
    <div class="screen play-screen" onMouseDown={(event) => event.preventDefault()}>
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
        <Coach game={game} screens={screens} advice={advice} onHint={showHint} />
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
