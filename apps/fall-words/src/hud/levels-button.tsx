import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { gridIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { showLevels } from './open-dialogs.tsx'

export function LevelsButton({ game }: { game: Game }): VNode {
  const shell = useShell()
  return <IconButton label="Levels" icon={gridIcon} onClick={() => showLevels(shell, game)} />
}
