import { bindField } from '@lexicade/ui-kit/fields'
import { Icon } from '@lexicade/ui-kit/icon'
import { downIcon } from '@lexicade/ui-kit/icons'
import { Keyboard } from '@lexicade/ui-kit/keyboard'
import type { VNode } from 'preact'
import type { Showing } from '../play/game.ts'
import type { Services } from './services.ts'

function enterFace({ attempt, occasion }: Showing): VNode | string {
  const { status, line } = attempt.value
  if (occasion.kind === 'replay') return 'Play it'
  if (status === 'won') return 'Continue'
  if (status === 'lost' || (status === 'resting' && line.text.trim() === '')) return 'Retry'
  return (
    <>
      <Icon path={downIcon} size={20} />
      Drop
    </>
  )
}

/** Turns typing into moves. The kit's keyboard hears the real keys as well as its own. */
export function Keys({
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

  const letterCase = bindField(options, 'isUpperCase')
  return (
    <Keyboard
      isUpperCase={letterCase.value}
      onCaseChange={letterCase.onChange}
      onKey={press}
      enter={enterFace(game.round.value)}
    />
  )
}
