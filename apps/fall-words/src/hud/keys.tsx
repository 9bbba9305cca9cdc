import { useShell } from '@lexicade/ui-kit/context'
import { bindField } from '@lexicade/ui-kit/fields'
import { Icon } from '@lexicade/ui-kit/icon'
import { downIcon } from '@lexicade/ui-kit/icons'
import { Keyboard } from '@lexicade/ui-kit/keyboard'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Game, Round } from '../game.ts'
import { nextGhost } from '../play/guide.ts'
import { tilesOf } from '../rules/given-letters.ts'
import { showResults } from './open-dialogs.tsx'

function enterFace({ state, ghost }: Round): VNode | string {
  const { status, line } = state.value
  if (status === 'won') return 'Continue'
  const isIdle =
    status === 'resting' && line.text.trim() === '' && !nextGhost(ghost.value, state.value)
  if (status === 'lost' || isIdle) return 'Retry'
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
    if (state.peek().status !== 'won') play({ type: 'drop' })
    else if (route.kind === 'editor') game.leave()
    else void showResults(shell, game)
  }

  function press(key: string): void {
    const round = game.round.peek()
    const { play, tools } = round
    if (tools?.pressPenKey(round, key)) return
    const dropsAtOnce = options.state.peek().dropsAsTyped
    if (key === 'Enter') pressEnter()
    else if (key === 'Backspace') play({ type: 'erase' })
    else play({ type: 'type', char: key === 'Space' ? ' ' : key, dropsAtOnce })
  }

  const round = game.round.value
  const { level, tools, ghost } = round
  const state = round.state.value
  const letterCase = bindField(options, 'isUpperCase')
  const ghostChar = nextGhost(ghost.value, state)?.line.text[state.line.text.length]?.trim()
  useLayoutEffect(() => {
    if (ghostChar) letterCase.onChange(ghostChar === ghostChar.toUpperCase())
  }, [ghostChar, state.line.text])

  // After a loss, typing begins a new attempt with a full rack.
  const [drops, text] = state.status === 'lost' ? [[], ''] : [state.drops, state.line.text]
  const tiles = tools && tilesOf(level, drops, text)
  const enter = enterFace(round)
  return (
    <>
      {tools && tiles && <tools.Rack tiles={tiles} enter={enter} onKey={press} />}
      <div hidden={tiles !== undefined}>
        <Keyboard
          isUpperCase={letterCase.value}
          onCaseChange={letterCase.onChange}
          onKey={press}
          enter={enter}
        />
      </div>
    </>
  )
}
