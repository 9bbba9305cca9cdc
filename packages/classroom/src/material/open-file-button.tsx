import { FileButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { uploadIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { MaterialRoute } from './route.ts'

interface OpenFileButtonProps {
  label?: string
  /** The host's `open`. */
  open(route: MaterialRoute): unknown
}

/** Plays a teacher's file. Its readers download only once one is chosen. */
export function OpenFileButton({ label = 'Open a word list', open }: OpenFileButtonProps): VNode {
  const { tryOrExplain } = useShell()
  const openFile = (file: File): Promise<void> =>
    tryOrExplain(async () => {
      const { fileRoute } = await import('./file-route.ts')
      await open(await fileRoute(file))
    }, 'This file did not open')
  return (
    <FileButton class="lx-not-in-package" icon={uploadIcon} onFile={openFile}>
      {label}
    </FileButton>
  )
}
