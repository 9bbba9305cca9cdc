import { FileButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { uploadIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'

export function ListFileButton({ host }: Pick<Game, 'host'>): VNode {
  const { tryOrExplain } = useShell()
  const openFile = (file: File): Promise<void> =>
    tryOrExplain(async () => {
      const { fileRoute } = await import('@lexicade/classroom/assignment')
      await host.open(await fileRoute(file))
    }, 'This file did not open')
  return (
    <FileButton icon={uploadIcon} onFile={openFile}>
      Open a word list
    </FileButton>
  )
}
