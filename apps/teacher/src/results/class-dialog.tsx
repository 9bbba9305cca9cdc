import { InputError } from '@lexicade/engine-core/input-error'
import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { pupilsOf, saveClass } from '../library/classes.ts'
import type { Library } from '../library/library.ts'
import { goTo } from '../navigation/route.ts'
import type { Pupil } from '../record/facts.ts'
import { newcomersOf, readRoster, type RosterLine } from '../record/roster.ts'
import { randomId } from '../storage/revisions.ts'

const MAX_CLASS_NAME_LENGTH = 60

function preview(
  text: string,
  present: readonly Pupil[],
): { newcomers: RosterLine[]; problem?: string } {
  try {
    return { newcomers: newcomersOf(readRoster(text), present) }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { newcomers: [], problem: error.message }
  }
}

/** Makes a class or, given its `id`, renames one and adds to it. */
export function ClassDialog({ library, id }: { library: Library; id?: string }): VNode {
  const { dialogs } = useShell()
  const [classId] = useState(id ?? `class-${randomId()}`)
  const [name, setName] = useState(library.classes.get(classId)?.name ?? '')
  const [text, setText] = useState('')
  const { newcomers, problem } = preview(
    text,
    pupilsOf(library, classId).map(([, pupil]) => pupil),
  )

  function save(): void {
    saveClass(library, classId, name.trim() || 'My class', readRoster(text))
    dialogs.close()
    if (!id) goTo({ screen: 'class', id: classId })
  }

  const actions = (
    <Button variant="primary" disabled={problem !== undefined} onClick={save}>
      {newcomers.length > 0
        ? `Save with ${countOf(newcomers.length, id ? 'new pupil' : 'pupil')}`
        : 'Save'}
    </Button>
  )
  return (
    <Dialog title={id ? 'Edit the class' : 'New class'} actions={actions}>
      <label class="labelled">
        Class name
        <input
          class="lx-field"
          placeholder="7B"
          autofocus
          maxLength={MAX_CLASS_NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <label class="labelled">
        <span>
          {id ? 'More pupils' : 'Pupils'} <small>Paste a list or a spreadsheet’s cells</small>
        </span>
        <textarea
          class="lx-field"
          rows={4}
          spellcheck={false}
          placeholder={'1. Amira Haddad\n2. Okafor, Ben'}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {problem && (
        <p class="lx-problem" role="alert">
          {problem}
        </p>
      )}
      <ul class="chips" aria-label="Preview">
        {newcomers.map((line) => (
          <li key={line.number}>
            <small>{line.number}</small> <bdi>{line.name}</bdi>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
