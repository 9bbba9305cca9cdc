import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import type { Game } from '../rules/game.ts'
import { kindOf } from '../rules/progress.ts'
import type { Shelf } from '../shelf.ts'

/** The natural next game after `game`: another like it, today's daily, or Classic. */
export function PlayOnButton({ game, shelf }: { game: Game; shelf: Shelf }): VNode {
  const { dialogs, today } = useShell()
  const kind = kindOf(game)

  function nextGame(): [label: string, open: () => void] {
    if (kind === 'classic' || kind === 'relaxed') return ['Play again', () => shelf.startNew(kind)]
    const isDailyDue = kind === 'daily' && !(today.value in shelf.progress.value.dailies)
    if (isDailyDue) return ['Today’s Daily', () => shelf.openDaily(today.value)]
    return ['Play Classic', () => shelf.resume('classic')]
  }

  const [label, open] = nextGame()
  function playOn(): void {
    dialogs.closeAll()
    open()
  }
  return (
    <Button variant="primary" onClick={playOn}>
      {label}
    </Button>
  )
}
