import { useShell } from '@lexicade/ui-kit/context'
import { bindField } from '@lexicade/ui-kit/fields'
import { Icon } from '@lexicade/ui-kit/icon'
import { downIcon } from '@lexicade/ui-kit/icons'
import { Keyboard } from '@lexicade/ui-kit/keyboard'
import type { VNode } from 'preact'
import type { Game, Round } from '../game.ts'
import { routeBack } from '../routes.ts'
import { showResults } from './open-dialogs.tsx'

function enterFace({ state, route }: Round): VNode | string {
  const { status, line } = state.value
  if (route.kind === 'replay') return 'Play it'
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
export function Keys({ game }: { game: Game }): VNode {
  const shell = useShell()
  const { options } = game.saves

  function pressEnter(): void {
    const { play, state, route } = game.round.peek()
    const isWon = state.peek().status === 'won'
    const back = (isWon || route.kind === 'replay') && routeBack(route)
    if (back) void game.host.open(back)
    else if (isWon) void showResults(shell, game)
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
