import { disposeAll, listen } from '@lexicade/engine-core/listen'
import { countOf } from '@lexicade/engine-core/wording'
import { Button, FileButton } from '@lexicade/ui-kit/button'
import { useShell, type Shell } from '@lexicade/ui-kit/context'
import { bookIcon, uploadIcon } from '@lexicade/ui-kit/icons'
import { suggestPicture } from '@lexicade/word-data/picture-search'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { englishOf, isBlankEntry, isEnglish } from '../model/list-draft.ts'
import { OwnPicturesDialog } from '../pictures/own-pictures-dialog.tsx'
import { assertFileCount } from '../pictures/read-own-pictures.ts'
import { isPictureFile, shrinkPicture } from '../pictures/shrink.ts'
import { sparkIcon } from '../ui/icons.ts'
import { DefinitionsDialog, needsMeaning } from './definitions-dialog.tsx'
import type { Grid } from './grid.ts'

/** Fills the empty picture cells, and says how that went. */
function suggestPictures(grid: Grid): string {
  const list = grid.drafts.draft.peek()
  const { lang, meaningLang = lang, entries } = list
  if (![lang, meaningLang].some(isEnglish)) return 'Suggestions need one side to be in English.'
  const wanting = entries.flatMap((entry, row) =>
    entry.picture || isBlankEntry(entry)
      ? []
      : { row, picture: suggestPicture(englishOf(list, entry)) },
  )
  const found = wanting.filter(({ picture }) => picture)
  grid.setPictures(found)
  if (wanting.length === 0) return 'No word is waiting for a picture.'
  const advice = found.length < wanting.length ? ' For the others, search or use your own.' : ''
  return `Found pictures for ${found.length} of ${countOf(wanting.length, 'word')}.${advice}`
}

/** One file that is dropped on a row goes to that row. Others go by their names. */
function addOwnPictures(shell: Shell, grid: Grid, files: File[], row?: number): Promise<void> {
  const { entries } = grid.drafts.draft.peek()
  return shell.tryOrExplain(async () => {
    assertFileCount(files)
    if (files[0] && files.length === 1 && row !== undefined) {
      return grid.setPictures([{ row, picture: await shrinkPicture(files[0]) }])
    }
    shell.dialogs.closeAll()
    shell.dialogs.open(
      <OwnPicturesDialog files={files} entries={entries} onRead={grid.setPictures} />,
    )
  }, 'No picture was added')
}

/** Takes dropped pictures, and one pasted in a row, before the page can take them for an import. */
function catchPictures(shell: Shell, grid: Grid): () => void {
  function take(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])]
    if (!files.some(isPictureFile)) return
    event.preventDefault()
    const row = (event.target as Element).closest<HTMLElement>('[data-row]')?.dataset.row
    void addOwnPictures(shell, grid, files, row ? Number(row) : undefined)
  }
  return disposeAll(
    listen(document, 'drop', (event) => take(event, event.dataTransfer)),
    listen(document, 'paste', (event) => {
      // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
      if (!event.clipboardData?.getData('text/plain')) take(event, event.clipboardData)
    }),
  )
}

/** The buttons that fill a whole column. */
export function FillTools({ grid }: { grid: Grid }): VNode {
  const shell = useShell()
  const { lang, entries } = grid.drafts.draft.value
  const undefinedRows = entries.flatMap((entry, row) => (needsMeaning(entry) ? row : []))
  useEffect(() => catchPictures(shell, grid), [shell, grid])

  function define(): void {
    if (undefinedRows.length === 0) return shell.messages.toast('No term is waiting for a meaning.')
    shell.dialogs.open(<DefinitionsDialog grid={grid} rows={undefinedRows} />)
  }

  return (
    <div class="fill-tools on-wall">
      <Button icon={sparkIcon} onClick={() => shell.messages.toast(suggestPictures(grid))}>
        Suggest pictures
      </Button>
      <FileButton
        icon={uploadIcon}
        accept="image/*"
        onFiles={(files) => addOwnPictures(shell, grid, files)}
      >
        My pictures
      </FileButton>
      {isEnglish(lang) && (
        <Button icon={bookIcon} onClick={define}>
          Define words
        </Button>
      )}
    </div>
  )
}
