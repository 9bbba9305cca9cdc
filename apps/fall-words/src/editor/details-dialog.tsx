import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { LONGEST_HINT, LONGEST_NAME } from '../content/level.ts'
import { MAX_LETTERS } from '../sim/drops.ts'
import type { LevelEditor } from './level-editor.ts'

interface CountProps {
  label: string
  value: number
  most: number
  onChange(value: number): void
}

/** A value out of range is refused in words, and the last good one stays. */
function Count({ label, value, most, onChange }: CountProps): VNode {
  const [refused, setRefused] = useState<string>()

  function take(text: string): void {
    const count = Number(text)
    const isAllowed = Number.isInteger(count) && count >= 1 && count <= most
    setRefused(isAllowed ? undefined : text)
    if (isAllowed) onChange(count)
  }

  return (
    <div class="detail">
      <label>
        {label}
        <input
          class="lx-field"
          type="number"
          min={1}
          max={most}
          value={refused ?? value}
          aria-invalid={refused !== undefined}
          onInput={(event) => take(event.currentTarget.value)}
        />
      </label>
      <p class="lx-problem" role="alert">
        {refused !== undefined && `${label} must be from 1 to ${most} letters.`}
      </p>
    </div>
  )
}

export function DetailsDialog({ editor }: { editor: LevelEditor }): VNode {
  const { dialogs } = useShell()
  const { name, hint, ink, par } = editor.level.value
  const done = (
    <Button variant="primary" onClick={dialogs.close}>
      Done
    </Button>
  )
  return (
    <Dialog title="Level details" actions={done} columns>
      <label class="detail">
        Name
        <input
          class="lx-field"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => editor.describe({ name: event.currentTarget.value })}
        />
      </label>
      <label class="detail">
        Hint
        <input
          class="lx-field"
          maxLength={LONGEST_HINT}
          value={hint}
          onInput={(event) => editor.describe({ hint: event.currentTarget.value })}
        />
      </label>
      <div class="counts">
        <Count
          label="Ink"
          value={ink}
          most={MAX_LETTERS}
          onChange={(value) => editor.describe({ ink: value })}
        />
        <Count
          label="Par"
          value={par}
          most={ink}
          onChange={(value) => editor.describe({ par: value })}
        />
      </div>
      <p class="lx-note">
        Ink is how many letters a player may drop. Par is how few earn the second star.
      </p>
    </Dialog>
  )
}
