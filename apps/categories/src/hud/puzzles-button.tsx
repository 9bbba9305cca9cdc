import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { gridIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'

export function PuzzlesButton({ game, hasNews }: { game: Game; hasNews?: boolean }): VNode {
  const { dialogs } = useShell()
  const load = (): Promise<VNode> =>
    import('./dialogs/puzzles-dialog.tsx').then(({ PuzzlesDialog }) => (
      <PuzzlesDialog game={game} />
    ))
  return (
    <IconButton
      label="Puzzles"
      icon={gridIcon}
      class={hasNews ? 'has-news' : ''}
      onClick={() => dialogs.openLoaded(load)}
    />
  )
}
