import { Button } from '@lexicade/ui-kit/button'
import { Caution } from '@lexicade/ui-kit/caution'
import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import { trashIcon, undoIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { MAX_CODES_LENGTH, type CodeBox } from './code-box.ts'

function ClearedCodes({ codes }: { codes: CodeBox }): VNode {
  const { dialogs } = useShell()
  const confirmation = (
    <ConfirmDialog
      title="Delete the cleared codes?"
      cancel="Keep them"
      confirm="Delete"
      icon={trashIcon}
      onConfirm={codes.deleteCleared}
    >
      <p>Their names and results will be gone from this device for good.</p>
    </ConfirmDialog>
  )
  return (
    <>
      <p class="lx-note">The codes that you cleared are set aside until you delete them.</p>
      <div class="lx-row">
        <Button icon={undoIcon} onClick={codes.bringBack}>
          Bring them back
        </Button>
        <Button variant="quiet" onClick={() => dialogs.open(confirmation)}>
          Delete them
        </Button>
      </div>
    </>
  )
}

export function CodesPanel({ codes }: { codes: CodeBox }): VNode {
  const text = codes.text.value
  const { problems, unnamed } = codes.reading.value
  const [wasRefused, setWasRefused] = useState(false)

  // The length is checked here because `maxlength` would silently truncate a paste.
  function write(box: HTMLTextAreaElement): void {
    const fits = codes.write(box.value)
    if (!fits) box.value = codes.text.peek()
    setWasRefused(!fits)
  }

  return (
    <div class="panel lx-stack">
      <label class="labelled">
        <span>
          Pupils’ codes <small>Names are optional</small>
        </span>
        <textarea
          class="lx-field"
          rows={8}
          spellcheck={false}
          autocorrect="off"
          placeholder={'Amira K7QM-2X4B-9A\nBen K7QM-80TD-3F'}
          value={text}
          onInput={(event) => write(event.currentTarget)}
        />
      </label>
      {wasRefused && (
        <Caution role="alert">
          <b>That was not added.</b> The box holds {MAX_CODES_LENGTH.toLocaleString('en')}{' '}
          characters. Save the CSV and clear the box, or paste less.
        </Caution>
      )}
      {unnamed.length > 0 && (
        <Caution items={unnamed}>
          <b>Counted without a name.</b> These codes could belong to the name before them or the one
          after. Put each pupil’s name and code on a line of their own.
        </Caution>
      )}
      {problems.length > 0 && (
        <Caution items={problems}>
          <b>Not counted</b>
        </Caution>
      )}
      {text !== '' && (
        <Button icon={trashIcon} onClick={codes.clear}>
          Clear the codes
        </Button>
      )}
      {codes.hasCleared.value && <ClearedCodes codes={codes} />}
      <p class="lx-note">
        <b>Codes are not cheat-proof.</b> A pupil can play again or copy a friend’s code, so use
        them for practice, not for grades. Names stay on this device.
      </p>
    </div>
  )
}
