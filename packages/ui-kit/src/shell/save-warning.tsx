import type { SaveTrouble } from '@lexicade/engine-core/save'
import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { Button, IconButton } from '../controls/button.tsx'
import { closeIcon, downloadIcon, warningIcon } from '../controls/icons.ts'
import { downloadProgress } from '../settings/download-progress.ts'
import { useShell } from './context.ts'
import { saveTrouble } from './save-status.ts'
import './save-warning.css'

const CAUSES: Record<SaveTrouble, string> = {
  unavailable: 'This browser’s storage is full or switched off.',
  newer:
    'Your progress was saved by a newer version: close every tab of this game and open it again.',
}

/** Outside the component, which moves from the page to each dialog that opens. */
const isFolded = signal(false)

/** Stays for as long as saving fails. It can be folded out of the way, but not dismissed. */
export function SaveWarning(): VNode | null {
  const shell = useShell()
  const trouble = saveTrouble.value
  const toggle = (): void => void (isFolded.value = !isFolded.value)
  // The next failure is news again.
  useEffect(() => void (trouble || (isFolded.value = false)), [trouble])
  if (!trouble) return null
  return (
    <div class={isFolded.value ? 'lx-unsaved lx-unsaved-folded' : 'lx-unsaved lx-notice'}>
      {!isFolded.value && (
        <div class="lx-stack">
          <p>
            <b>Not saved.</b> {CAUSES[trouble]} What you do here is lost when this page closes.
          </p>
          <Button variant="primary" icon={downloadIcon} onClick={() => downloadProgress(shell)}>
            Download my work
          </Button>
        </div>
      )}
      <IconButton
        label={isFolded.value ? 'Not saved' : 'Dismiss'}
        icon={isFolded.value ? warningIcon : closeIcon}
        variant="quiet"
        onClick={toggle}
      />
    </div>
  )
}
