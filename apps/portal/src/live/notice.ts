import { fill, find } from './dom.ts'

interface Notice {
  title: string
  message: string
  /** To select and copy. */
  text?: string
  action?: { label: string; run(): void }
}

export function showNotice({ title, message, text, action }: Notice): void {
  const dialog = find<HTMLDialogElement>('.notice')
  fill(dialog, 'title', title)
  fill(dialog, 'message', message)
  fill(dialog, 'action', action?.label ?? '')
  const field = find<HTMLTextAreaElement>('textarea', dialog)
  // Selected backwards, so that the start of a long link is the part that shows.
  const onfocus = (): void => field.setSelectionRange(0, field.value.length, 'backward')
  Object.assign(field, { hidden: !text, value: text ?? '', onfocus })
  const button = find('[name=action]', dialog)
  button.hidden = !action
  button.onclick = () => {
    dialog.close()
    action?.run()
  }
  find('[name=close]', dialog).onclick = () => dialog.close()
  if (!dialog.open) dialog.showModal()
  field.scrollTop = 0
}

/** Copies the text, and shows it too: plain HTTP has no clipboard. */
export async function offerText(title: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
    showNotice({ title, text, message: 'Copied. Paste it wherever you like.' })
  } catch {
    showNotice({ title, text, message: 'Copy this, and paste it wherever you like.' })
  }
}
