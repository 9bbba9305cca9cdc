import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { hintIcon, shuffleIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { isFatal } from '../rules/fire.ts'

interface MoveButtonProps {
  game: Game
  label: string
  icon: string
  /** How many are left, where they run out. */
  count?: number
  disabled?: boolean
  onClick(): void
}

export function MoveButton({ game, label, count, disabled, ...rest }: MoveButtonProps): VNode {
  return (
    <Button
      variant="primary"
      aria-label={count === undefined ? undefined : `${label}, ${count} left`}
      data-count={count}
      disabled={disabled || game.host.state.value.ending !== undefined}
      {...rest}
    >
      <span>{label}</span>
    </Button>
  )
}

interface HintButtonProps {
  game: Game
  /** What to say once the hints have run out. Without it, they never do. */
  whenSpent?: string
}

export function HintButton({ game, whenSpent }: HintButtonProps): VNode {
  const { messages } = useShell()
  const { host, speller } = game
  const { hint, hintsLeft } = host.state.value
  function ask(): void {
    if (whenSpent && hintsLeft === 0 && !hint) return messages.toast(whenSpent)
    speller.clear()
    host.dispatch({ type: 'hint' })
    if (host.state.peek().hint || speller.isDeferred.peek()) return
    messages.toast('No everyday word can help here.')
  }
  const count = whenSpent ? hintsLeft : undefined
  return <MoveButton game={game} label="Hint" icon={hintIcon} count={count} onClick={ask} />
}

export interface ScrambleWarning {
  cost: string
  /** What a fire on the bottom row would do, if this scramble would bring one there. */
  loss?: string
}

/** It asks first, where there is something to warn of. */
export function ScrambleButton({ game, warn }: { game: Game; warn?(): ScrambleWarning }): VNode {
  const { dialogs } = useShell()
  const scramble = (): void => game.host.dispatch({ type: 'scramble' })
  const confirm = (warning: ScrambleWarning): Promise<void> =>
    dialogs.openLoaded(async () => {
      const { ScrambleDialog } = await import('./dialogs/scramble-dialog.tsx')
      return <ScrambleDialog {...warning} onConfirm={scramble} />
    })
  const onClick = warn ? () => confirm(warn()) : scramble
  return <MoveButton game={game} label="Scramble" icon={shuffleIcon} onClick={onClick} />
}

/** Hint and Scramble, for a round of the game's own. */
export function RoundMoves({ game }: { game: Game }): VNode {
  const { board, start } = game.host.state.value
  const warn = (): ScrambleWarning => ({
    cost: 'Every tile gets a new letter. It takes a move and starts a fire.',
    loss: isFatal(board, []) ? 'end the game' : undefined,
  })
  return (
    <>
      <HintButton game={game} whenSpent="The next level brings another hint." />
      <ScrambleButton game={game} warn={start.mode === 'relaxed' ? undefined : warn} />
    </>
  )
}
