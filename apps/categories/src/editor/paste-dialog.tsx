import { Button } from '@lexicade/ui-kit/button'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'

const EXAMPLE = `Birds: wren, owl, swift, crane
Quick: fast, rapid, brisk, fleet
Tools: saw, drill, file, plane
___light: sun, moon, spot, flash`

export function PasteDialog({ onText }: { onText(text: string): void }): VNode {
  const field = useRef<HTMLTextAreaElement>(null)
  const action = (
    <Button variant="primary" onClick={() => onText(field.current?.value ?? '')}>
      Open
    </Button>
  )
  return (
    <Dialog title="Paste a puzzle" actions={action}>
      <label class="lx-stack">
        Four lines, rows from a spreadsheet, JSON, or a puzzle’s link
        <textarea ref={field} class="lx-field pasted" rows={6} placeholder={EXAMPLE} autofocus />
      </label>
    </Dialog>
  )
}
