import type { Shell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import type * as dialogs from './dialogs/all.ts'

/** Shows one of the game's dialogs, which download together when the first is wanted. */
export function openDialog(
  shell: Pick<Shell, 'dialogs'>,
  choose: (available: typeof dialogs) => VNode,
): Promise<void> {
  return shell.dialogs.openLoaded(() => import('./dialogs/all.ts').then(choose))
}
