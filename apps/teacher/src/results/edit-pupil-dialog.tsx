import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { joinPupils } from '../library/classes.ts'
import { goTo } from '../navigation/route.ts'
import { NO_CLASS } from '../record/facts.ts'
import { MAX_NAME_LENGTH } from '../record/names.ts'
import { Menu } from '../ui/menu.tsx'
import type { PupilProps } from './props.ts'
import { PupilPicker } from './pupil-picker.tsx'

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
        <Menu label="Class" disabled={isJoining} value={classId} onChange={setClassId}>
          {[...gradebook.value.classes.values()].map(({ id, name: className }) => (
            <option key={id} value={id}>
              {className}
            </option>
          ))}
        </Menu>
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
