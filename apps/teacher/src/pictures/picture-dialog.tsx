import { Button, FileButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { uploadIcon } from '@lexicade/ui-kit/icons'
import { searchPictures } from '@lexicade/word-data/picture-search'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { Picture } from '../ui/picture.tsx'
import { SearchField } from '../ui/search-field.tsx'
import { shrinkPicture } from './shrink.ts'
import './picture-dialog.css'

/** Each picture is a download of its own. */
const PAGE_SIZE = 42

interface PictureDialogProps {
  /** The English word to search for at first. */
  word?: string
  /** Also offers a file of the teacher's, which is then chosen as a data URL. */
  allowsOwn?: boolean
  onChoose(picture: string | undefined): void
}

export function PictureDialog({ word = '', allowsOwn, onChoose }: PictureDialogProps): VNode {
  const { dialogs, tryOrExplain } = useShell()
  const [{ query, count }, setSearch] = useState({ query: word, count: PAGE_SIZE })
  const names = useMemo(() => searchPictures(query), [query])

  function choose(picture: string | undefined): void {
    onChoose(picture)
    dialogs.closeAll()
  }

  const chooseFile = (file: File): Promise<void> =>
    tryOrExplain(async () => choose(await shrinkPicture(file)), 'That picture was not added')

  const actions = (
    <>
      <Button onClick={() => choose(undefined)}>No picture</Button>
      {allowsOwn && (
        <FileButton icon={uploadIcon} accept="image/*" onFile={chooseFile}>
          Use my own
        </FileButton>
      )}
    </>
  )
  return (
    <Dialog title="Choose a picture" size="wide" class="picture-dialog" actions={actions}>
      <SearchField
        label="Search pictures in English"
        value={query}
        onChange={(next) => setSearch({ query: next, count: PAGE_SIZE })}
      />
      <div class="pictures">
        {names.slice(0, count).map((name) => (
          <button key={name} type="button" onClick={() => choose(name)}>
            <Picture name={name} size={48} isDecoration />
            {name.replaceAll('-', ' ')}
          </button>
        ))}
      </div>
      {names.length > count && (
        <Button variant="quiet" onClick={() => setSearch({ query, count: count + PAGE_SIZE })}>
          Show more
        </Button>
      )}
      {names.length === 0 && (
        <p class="lx-note" role="status">
          No picture matches. Try a related word{allowsOwn && ', or use a picture of your own'}.
        </p>
      )}
    </Dialog>
  )
}
