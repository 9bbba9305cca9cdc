import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { searchPictures } from '@lexicade/word-data/picture-search'
import { pictureUrl } from '@lexicade/word-data/pictures'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'

/** Pictures are named after their emoji. These get a simpler label. */
const EVERYDAY_NAMES: Readonly<Record<string, string>> = {
  'billed-cap': 'cap',
  'cheese-wedge': 'cheese',
  'open-book': 'book',
  'red-apple': 'apple',
  'straight-ruler': 'ruler',
  't-shirt': 'T-shirt',
}

export function PictureDialog({ onChoose }: { onChoose(name: string | undefined): void }): VNode {
  const { dialogs } = useShell()
  const [search, setSearch] = useState('')
  const names = searchPictures(search)

  function choose(name: string | undefined): void {
    onChoose(name)
    dialogs.close()
  }

  return (
    <Dialog
      title="Choose a picture"
      size="wide"
      class="picture-dialog"
      actions={<Button onClick={() => choose(undefined)}>No picture</Button>}
    >
      <input
        type="search"
        class="lx-field"
        aria-label="Search pictures"
        placeholder="Search"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="pictures">
        {names.map((name) => (
          <button key={name} type="button" onClick={() => choose(name)}>
            <img src={pictureUrl(name)} alt="" width="48" height="48" loading="lazy" />
            {EVERYDAY_NAMES[name] ?? name.replaceAll('-', ' ')}
          </button>
        ))}
      </div>
      {names.length === 0 && <p class="lx-note">No picture has that name.</p>}
    </Dialog>
  )
}
