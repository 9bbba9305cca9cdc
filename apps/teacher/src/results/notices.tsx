import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { Caution } from '@lexicade/ui-kit/caution'
import { useShell } from '@lexicade/ui-kit/context'
import { editIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { DIVIDER } from '../codes/match-names.ts'
import { PasteDialog } from '../collect/paste-dialog.tsx'
import type { PupilRecord } from '../record/gradebook.ts'
import { DeleteButton } from './buttons.tsx'
import type { RecordProps } from './props.ts'

export function WaitingCodes({ pupils }: { pupils: readonly PupilRecord[] }): VNode | null {
  const codes = pupils.flatMap(({ label, waiting }) =>
    waiting.map(({ result }) => `${label}: ${result.code}`),
  )
  if (codes.length === 0) return null
  return (
    <Caution items={codes}>
      <b>Waiting: {countOf(codes.length, 'code')}.</b> A code is marked once you import the link or
      file of its list or lesson.
    </Caution>
  )
}

/** The lines of the older page's box of codes that gave no result. */
export function Leftovers({ library, onDeleted }: RecordProps): VNode | null {
  const { dialogs } = useShell()
  const text = library.codes.state.value
  const lines = text.split('\n').filter((line) => line !== DIVIDER)
  if (text === '') return null

  function remove(): void {
    library.codes.update(() => '')
    onDeleted()
  }

  return (
    <section class="panel lx-stack" aria-label="Lines that gave no result">
      <Caution items={lines}>
        <b>Your box of codes is now part of the record.</b> These lines in it gave no result.
      </Caution>
      <div class="toolbar">
        <Button
          icon={editIcon}
          onClick={() => dialogs.open(<PasteDialog library={library} text={text} />)}
        >
          Correct them
        </Button>
        <DeleteButton label="Delete them" what={countOf(lines.length, 'line')} onDelete={remove} />
      </div>
    </section>
  )
}
