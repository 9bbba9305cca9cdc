import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { deleteResult, joinPupils, moveResult } from '../library/classes.ts'
import { goTo } from '../navigation/route.ts'
import { NO_CLASS } from '../record/facts.ts'
import type { Attempt, Gradebook, PupilRecord } from '../record/gradebook.ts'
import { MAX_NAME_LENGTH } from '../record/names.ts'
import { DeleteButton, shortDate } from './parts.tsx'
import type { RecordProps } from './props.ts'

type PupilProps = RecordProps & { pupil: PupilRecord }

interface PickerProps {
  label: string
  gradebook: Gradebook
  value: string
  /** The value, and the name, of a first option that is no pupil. */
  extra: [value: string, name: string]
  onChange(id: string): void
}

function PupilPicker({ label, gradebook, value, extra, onChange }: PickerProps): VNode {
  return (
    <label class="labelled">
      {label}
      <select
        class="lx-field"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        <option value={extra[0]}>{extra[1]}</option>
        {[...gradebook.classes.values()].map(({ id, name, pupils }) => (
          <optgroup key={id} label={name}>
            {pupils.map((pupil) => (
              <option key={pupil.id} value={pupil.id}>
                {pupil.label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  )
}

export function EditPupilDialog({ library, gradebook, pupil }: PupilProps): VNode {
  const { dialogs } = useShell()
  const [name, setName] = useState(pupil.name)
  const [number, setNumber] = useState(String(pupil.number ?? ''))
  const [classId, setClassId] = useState(pupil.classId)
  const [twinId, setTwinId] = useState('')
  const isJoining = twinId !== '' && twinId !== pupil.id

  function save(): void {
    dialogs.close()
    if (isJoining) {
      joinPupils(library, pupil.id, twinId)
      return goTo({ screen: 'pupil', id: twinId })
    }
    const place = classId !== NO_CLASS && {
      classId,
      ...(number !== '' && { number: Number(number) }),
    }
    library.pupils.set(pupil.id, { name: name.trim(), ...place, apartFrom: pupil.apartFrom })
  }

  return (
    <Dialog
      title="Edit the pupil"
      actions={
        <Button variant="primary" onClick={save}>
          {isJoining ? 'Join their results' : 'Save'}
        </Button>
      }
    >
      <label class="labelled">
        Name
        <input
          class="lx-field"
          maxLength={MAX_NAME_LENGTH}
          disabled={isJoining}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <div class="lx-row">
        <label class="labelled">
          Class
          <select
            class="lx-field"
            disabled={isJoining}
            value={classId}
            onChange={(event) => setClassId(event.currentTarget.value)}
          >
            {[...gradebook.value.classes.values()].map(({ id, name: className }) => (
              <option key={id} value={id}>
                {className}
              </option>
            ))}
          </select>
        </label>
        <label class="labelled">
          List number
          <input
            class="lx-field"
            inputMode="numeric"
            size={3}
            maxLength={3}
            disabled={isJoining || classId === NO_CLASS}
            value={number}
            onInput={({ currentTarget: field }) =>
              setNumber((field.value = field.value.replace(/\D/g, '')))
            }
          />
        </label>
      </div>
      <PupilPicker
        label="The same pupil as"
        gradebook={gradebook.value}
        value={twinId}
        extra={['', 'No one else']}
        onChange={setTwinId}
      />
    </Dialog>
  )
}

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
