import { InputError } from '@lexicade/engine-core/input-error'
import { summaryFormat } from '@lexicade/engine-core/summary-format'
import { MAX_PROGRESS_FILE_BYTES, type Progress } from '@lexicade/engine-core/transfer'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { nameGames, progressFragment, readGames, readProgressFile } from '../arcade/all-progress.ts'
import { readDirectory } from '../arcade/directory.ts'
import { Button, FileButton } from '../controls/button.tsx'
import { Toggle } from '../controls/fields.tsx'
import { downloadIcon, linkIcon, uploadIcon } from '../controls/icons.ts'
import { LinkDialog } from '../sharing/link-dialog.tsx'
import { useShell } from '../shell/context.ts'
import { Dialog } from '../shell/dialog.tsx'
import { addProgress } from './add-progress.ts'
import { downloadProgress, readProgress } from './download-progress.ts'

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
  const { dialogs, transfer, site } = shell
  const maxFileBytes = transfer.source?.maxFileBytes ?? MAX_PROGRESS_FILE_BYTES
  const [problem, setProblem] = useState('')
  const [wantsOthers, setWantsOthers] = useState(true)
  const findOtherGames = (): string[] =>
    transfer.includesOtherGames ? Object.keys(readGames(site.id)) : []
  const [otherGames, setOtherGames] = useState(findOtherGames)
  const hasOthers = wantsOthers && otherGames.length > 0

  function gather(): Progress {
    const own = readProgress(shell)
    if (!hasOthers) return own
    // With its summary, the other device's portal shows this game's streak before it is opened.
    const data = shell.saves.find(({ format }) => format === summaryFormat)?.state.peek()
    const summary = data ? { [summaryFormat.name]: { version: summaryFormat.version, data } } : {}
    return { ...own, saves: { ...own.saves, ...summary }, others: readGames(site.id) }
  }

  function saveFile(): void {
    downloadProgress(shell, gather())
    onSaveFile?.()
  }

  async function showLink(): Promise<void> {
    const fragment = await progressFragment(gather())
    const advice = hasOthers ? 'Save a file, or leave out the other games.' : 'Save a file instead.'
    if (!fragment) return setProblem(`There is too much for a link. ${advice}`)
    const url = (destination ?? location.origin + location.pathname) + fragment
    dialogs.open(<LinkDialog title="Open on another device" url={url} />)
  }

  async function openFile(file: File): Promise<void> {
    try {
      await addProgress(shell, await readProgressFile(file, maxFileBytes))
      setProblem('')
      setOtherGames(findOtherGames())
    } catch (error) {
      setProblem(error instanceof InputError ? error.message : 'This file could not be read.')
    }
  }

  return (
    <Dialog title={transfer.title}>
      <p>{about ?? `${transfer.about} Take it to another device, or keep a copy.`}</p>
      {otherGames.length > 0 && (
        <Toggle
          label="Include the other games"
          note={nameGames(otherGames, readDirectory(site.id, shell.urlOf('./')))}
          value={wantsOthers}
          onChange={setWantsOthers}
        />
      )}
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
