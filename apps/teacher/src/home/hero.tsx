import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { editIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { tableIcon } from '../icons.ts'
import { ImportDialog } from '../import/import-dialog.tsx'
import type { Library } from '../library.ts'
import { goTo } from '../route.ts'
import pictureUrl from './hero.svg'
import './hero.css'

export function Hero({ library }: { library: Library }): VNode {
  const { dialogs } = useShell()
  return (
    <section class="hero">
      <div>
        <h1>From a spreadsheet to a class playing in a minute</h1>
        <p>
          Paste your questions or a word list, then show the QR code. It is free, needs no accounts,
          and no pupil data leaves the room.
        </p>
        <div class="lx-row">
          <Button
            variant="primary"
            icon={tableIcon}
            onClick={() => dialogs.open(<ImportDialog library={library} />)}
          >
            Import questions
          </Button>
          <Button
            icon={editIcon}
            onClick={() => goTo({ screen: 'edit', id: library.drafts.create() })}
          >
            Write a lesson
          </Button>
        </div>
      </div>
      <img src={pictureUrl} alt="" width="480" height="260" />
    </section>
  )
}
