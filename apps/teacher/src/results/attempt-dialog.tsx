import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Toggle } from '@lexicade/ui-kit/fields'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { deleteResult, moveResult } from '../library/classes.ts'
import type { Attempt } from '../record/gradebook.ts'
import { DeleteButton } from './buttons.tsx'
import type { PupilProps } from './props.ts'
import { PupilPicker } from './pupil-picker.tsx'
import { shortDate } from './short-date.ts'

/** Shows what was missed in one attempt, and lets it be moved or deleted. */
export function AttemptDialog({
  attempt,
  pupil,
  library,
  ...props
}: PupilProps & { attempt: Attempt }): VNode {
  const { dialogs } = useShell()
  const { id, result, marks, right } = attempt
  const [owner, setOwner] = useState(pupil.id)

  function move(): void {
    dialogs.close()
    moveResult(library, id, owner || undefined)
  }

  function remove(): void {
    dialogs.closeAll()
    deleteResult(library, id)
    props.onDeleted()
  }

  const actions = (
    <>
      <DeleteButton label="Delete result" what="This result" onDelete={remove} />
      {owner !== pupil.id && (
        <Button variant="primary" onClick={move}>
          Move it
        </Button>
      )}
    </>
  )
  return (
    <Dialog title={result.title} actions={actions}>
      <p>
        <b>
          {right} of {marks.size} right.
        </b>{' '}
        Handed in on {shortDate(result.date)} as “
        <bdi>{result.line ?? (result.pupil || result.code)}</bdi>”.
      </p>
      <ul class="rows">
        {[...marks].flatMap(([{ number, label }, { verdict, given }]) =>
          verdict === 'right' ? (
            []
          ) : (
            <li key={number}>
              <p>
                <b dir="auto">{label}</b>
              </p>
              <span class="mistake" dir="auto">
                {verdict === 'hinted' ? 'Needed a hint' : (given ?? 'Missed')}
              </span>
            </li>
          ),
        )}
      </ul>
      {result.code && (
        <Toggle
          label="This was a test"
          note="A short code does not say."
          value={library.results.get(id)?.isTest ?? false}
          onChange={(isTest) => library.results.set(id, { ...result, isTest })}
        />
      )}
      <PupilPicker
        label="It belongs to"
        gradebook={props.gradebook.value}
        value={owner}
        extra={['', 'A new pupil']}
        onChange={setOwner}
      />
    </Dialog>
  )
}
