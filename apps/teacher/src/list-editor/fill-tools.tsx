import { countOf } from '@lexicade/engine-core/wording'
import { Button, FileButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { bookIcon, uploadIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { isBlankEntry, isEnglish } from '../model/list-draft.ts'
import { suggestPictures } from '../model/suggest-pictures.ts'
import { sparkIcon } from '../ui/icons.ts'
import { addOwnPictures, catchPictures } from './add-pictures.tsx'
import { DefinitionsDialog, needsMeaning } from './definitions-dialog.tsx'
import type { Grid } from './grid.ts'

/** Fills the empty picture cells, and says how that went. */
function fillPictures(grid: Grid): string {
  const list = grid.drafts.draft.peek()
  const { lang, meaningLang = lang, entries } = list
  if (![lang, meaningLang].some(isEnglish)) return 'Suggestions need one side to be in English.'
  const waiting = entries.filter((entry) => !entry.picture && !isBlankEntry(entry)).length
  if (waiting === 0) return 'No word is waiting for a picture.'
  const found = suggestPictures(list)
  grid.setPictures(found)
  const advice = found.length < waiting ? ' For the others, search or use your own.' : ''
  return `Found pictures for ${found.length} of ${countOf(waiting, 'word')}.${advice}`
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
      <Button icon={sparkIcon} onClick={() => shell.messages.toast(fillPictures(grid))}>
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
