import { Button } from '@lexicade/ui-kit/button'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { findByName, MAX_NAME_LENGTH, type Pupil } from './pupils.ts'
import './name-form.css'

interface NameFormProps {
  /** Whose names are taken. */
  pupils: readonly Pupil[]
  /** The button's label. */
  action: string
  isRequired?: boolean
  onName(name: string): void
}

export function NameForm({ pupils, action, isRequired, onName }: NameFormProps): VNode {
  const [typed, setTyped] = useState('')
  const [isTaken, setTaken] = useState(false)
  const name = typed.replace(/\s+/g, ' ').trim()
  const isFirstChoice = isRequired ?? pupils.length === 0

  function submit(event: Event): void {
    event.preventDefault()
    const taken = findByName(pupils, name) !== undefined
    setTaken(taken)
    if (!taken) onName(name)
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <label>
        {isFirstChoice ? 'Your name or list number' : 'New here? Your name or list number'}
        <input
          class="lx-field"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          maxLength={MAX_NAME_LENGTH}
          autofocus={isFirstChoice}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <small class="lx-note" role={isTaken ? 'alert' : undefined}>
        {isTaken
          ? 'That name is here already. If it is someone else’s, add a letter of your family name.'
          : 'It stays on this device until you hand in your work.'}
      </small>
      <Button type="submit" variant="primary" disabled={isRequired && name === ''}>
        {action}
      </Button>
    </form>
  )
}
