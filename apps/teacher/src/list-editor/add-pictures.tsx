import { disposeAll, listen, type Dispose } from '@lexicade/engine-core/listen'
import type { Shell } from '@lexicade/ui-kit/context'
import { matchFiles } from '../model/match-files.ts'
import { OwnPicturesDialog } from '../pictures/own-pictures-dialog.tsx'
import { assertFileCount } from '../pictures/read-own-pictures.ts'
import { isPictureFile, shrinkPicture } from '../pictures/shrink.ts'
import type { Grid } from './grid.ts'

const REFUSAL = 'No picture was added'

/** Gives each file to the entry that it is named after. */
export function addOwnPictures(shell: Shell, grid: Grid, files: File[]): Promise<void> {
  const { entries } = grid.drafts.draft.peek()
  return shell.tryOrExplain(() => {
    assertFileCount(files)
    shell.dialogs.closeAll()
    shell.dialogs.open(
      <OwnPicturesDialog files={files} entries={entries} onRead={grid.setPictures} />,
    )
  }, REFUSAL)
}

/** The row that one file is meant for: its picture cell was hit, or the file's name says nothing. */
function rowAimedAt(grid: Grid, target: Element, file: File): number | undefined {
  const row = target.closest<HTMLElement>('[data-row]')?.dataset.row
  const isNamed = matchFiles([file], grid.drafts.draft.peek().entries).matched.size > 0
  return row && (!isNamed || target.closest('.cell-picture')) ? Number(row) : undefined
}

/** Takes dropped and pasted pictures, before the page can take them for an import. */
export function catchPictures(shell: Shell, grid: Grid): Dispose {
  function take(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])]
    const file = files.find(isPictureFile)
    if (!file) return
    event.preventDefault()
    const row = files.length === 1 ? rowAimedAt(grid, event.target as Element, file) : undefined
    if (row === undefined) return void addOwnPictures(shell, grid, files)
    void shell.tryOrExplain(
      async () => grid.setPictures([{ row, picture: await shrinkPicture(file) }]),
      REFUSAL,
    )
  }
  return disposeAll(
    listen(document, 'drop', (event) => take(event, event.dataTransfer)),
    listen(document, 'paste', (event) => {
      // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
      if (!event.clipboardData?.getData('text/plain')) take(event, event.clipboardData)
    }),
  )
}
