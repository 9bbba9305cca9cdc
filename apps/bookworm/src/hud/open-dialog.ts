import type { Shell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import type * as dialogs from './dialogs/all.ts'

/** Shows one of the game's dialogs, which download together when the first is wanted. */
export async function openDialog(
  shell: Pick<Shell, 'dialogs'>,
  choose: (available: typeof dialogs) => VNode,
): Promise<void> {
  const available = await import('./dialogs/all.ts')
  if (!shell.dialogs.isOpen.peek()) shell.dialogs.open(choose(available))
}
