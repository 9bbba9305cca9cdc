import type { VNode } from 'preact'
import type { Shell } from '../shell/context.ts'
import { Dialog } from '../shell/dialog.tsx'
import { triedShareSheet } from './share-sheet.ts'

/** Focus selects it all, for copying by hand. */
export function SelectableText({ text, label }: { text: string; label: string }): VNode {
  const lines = text.split('\n').length
  const field = {
    class: 'lx-field',
    readonly: true,
    'aria-label': label,
    value: text,
    onFocus: (event: { currentTarget: { select(): void } }) => event.currentTarget.select(),
  }
  return lines === 1 ? <input {...field} /> : <textarea {...field} rows={Math.min(8, lines + 1)} />
}

/** The clipboard, else selectable text: plain HTTP has no clipboard. */
export async function copyText(
  shell: Pick<Shell, 'dialogs' | 'messages'>,
  text: string,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
    shell.messages.toast('Copied')
  } catch {
    shell.dialogs.open(
      <Dialog title="Copy this">
        <SelectableText label="Text to copy" text={text} />
      </Dialog>,
    )
  }
}

/** The share sheet, else the clipboard, else selectable text. */
export async function shareText(
  shell: Pick<Shell, 'dialogs' | 'messages'>,
  text: string,
): Promise<void> {
  if (!(await triedShareSheet(text))) await copyText(shell, text)
}
