import { InputError } from '@lexicade/engine-core/input-error'
import { encodeLink } from '@lexicade/engine-core/link'
import {
  MAX_PROGRESS_BYTES,
  MAX_PROGRESS_FILE_BYTES,
  parseProgress,
  progressLink,
} from '@lexicade/engine-core/transfer'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Button, FileButton } from '../controls/button.tsx'
import { downloadIcon, linkIcon, uploadIcon } from '../controls/icons.ts'
import { LinkDialog } from '../sharing/link-dialog.tsx'
import { useShell } from '../shell/context.ts'
import { Dialog } from '../shell/dialog.tsx'
import { addProgress } from './add-progress.ts'
import { downloadProgress, readProgress } from './download-progress.ts'

/** Mail and chat programs cut longer links. */
const MAX_LINK_LENGTH = 16_000

interface TransferDialogProps {
  /** Runs after "Save a file" has started its download. */
  onSaveFile?(): void
  /** The page that a link leads to. By default, this one. */
  destination?: string
  /** Takes the place of the line on what moves. */
  about?: string
}

export function TransferDialog({
  onSaveFile,
  destination,
  about,
}: TransferDialogProps = {}): VNode {
  const shell = useShell()
  const { dialogs, transfer } = shell
  const maxFileBytes = transfer.source?.maxFileBytes ?? MAX_PROGRESS_FILE_BYTES
  const [problem, setProblem] = useState('')

  function saveFile(): void {
    downloadProgress(shell)
    onSaveFile?.()
  }

  async function showLink(): Promise<void> {
    const progress = readProgress(shell)
    const fits = new Blob([JSON.stringify(progress)]).size <= MAX_PROGRESS_BYTES
    const fragment = fits && (await encodeLink(progressLink, progress))
    if (!fragment || fragment.length > MAX_LINK_LENGTH) {
      return setProblem('There is too much for a link. Save a file instead.')
    }
    const url = (destination ?? location.origin + location.pathname) + fragment
    dialogs.open(<LinkDialog title="Open on another device" url={url} />)
  }

  async function openFile(file: File): Promise<void> {
    try {
      if (file.size > maxFileBytes) {
        throw new InputError(`This file is past the limit of ${maxFileBytes / 1e6} MB.`)
      }
      await addProgress(shell, parseProgress(await file.text()))
      setProblem('')
    } catch (error) {
      setProblem(error instanceof InputError ? error.message : 'This file could not be read.')
    }
  }

  return (
    <Dialog title={transfer.title}>
      <p>{about ?? `${transfer.about} Take it to another device, or keep a copy.`}</p>
      <div class="lx-row">
        <Button icon={linkIcon} onClick={showLink}>
          Link or QR code
        </Button>
        <Button icon={downloadIcon} onClick={saveFile}>
          Save a file
        </Button>
      </div>
      <p>What you bring here is added to what you have. The best of both is kept.</p>
      <FileButton icon={uploadIcon} variant="primary" accept=".json" onFile={openFile}>
        Open a {transfer.noun} file
      </FileButton>
      {problem && (
        <p class="lx-problem" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  )
}
