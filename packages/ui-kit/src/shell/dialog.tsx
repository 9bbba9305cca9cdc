import { createContext, type ComponentChildren, type VNode } from 'preact'
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks'
import { IconButton } from '../controls/button.tsx'
import { closeIcon } from '../controls/icons.ts'
import { useShell } from './context.ts'
import { MessageLayer } from './message-layer.tsx'
import './dialog.css'

const FOCUSABLE =
  ':is(a[href], button, input, select, textarea, summary, [tabindex="0"]):not(:disabled)'

export const IsTopmostDialog = createContext(true)

interface DialogProps {
  title: string
  size?: 'normal' | 'wide' | 'full'
  /** Sets the content in two columns on a phone that is on its side. `--columns` gives their widths. */
  columns?: boolean
  /** Buttons that stay in view below the content. */
  actions?: ComponentChildren
  class?: string
  children?: ComponentChildren
}

/** A native modal lets Tab leave for the browser's own controls; this keeps it going round. */
function wrapFocus(event: KeyboardEvent, dialog: HTMLDialogElement): void {
  if (event.key !== 'Tab') return
  const stops = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (stop) => stop.getClientRects().length > 0,
  )
  if (event.shiftKey) stops.reverse()
  const isLeavingBackwards = event.shiftKey && event.target === dialog
  if (event.target !== stops.at(-1) && !isLeavingBackwards) return
  event.preventDefault()
  stops[0]?.focus()
}

function holdsWriting(dialog: HTMLDialogElement): boolean {
  const fields = dialog.querySelectorAll<HTMLInputElement>('.lx-field:read-write')
  return [...fields].some(({ value }) => value !== '')
}

/** Show it with `shell.dialogs.open`. Focus starts on a control with `autofocus`, if there is one. */
export function Dialog(props: DialogProps): VNode {
  const { dialogs } = useShell()
  const isTopmost = useContext(IsTopmostDialog)
  const element = useRef<HTMLDialogElement>(null)
  const wasPressedOutside = useRef(false)
  const titleId = useId()

  useLayoutEffect(() => {
    const dialog = element.current
    dialog?.showModal()
    if (!dialog?.querySelector('[autofocus]')) dialog?.focus()
    // Closing, unlike removing, returns focus to where it came from.
    return () => dialog?.close()
  }, [])

  return (
    <dialog
      ref={element}
      class={isTopmost ? 'lx-dialog' : 'lx-dialog lx-dialog-covered'}
      tabindex={-1}
      aria-labelledby={titleId}
      onKeyDown={(event) => wrapFocus(event, event.currentTarget)}
      // A file input sends `cancel` too.
      onCancel={(event) => event.target === event.currentTarget && dialogs.close()}
      onPointerDown={(event) => (wasPressedOutside.current = event.target === event.currentTarget)}
      onClick={({ target, currentTarget }) => {
        // A stray click must not throw away what was typed or pasted.
        const isOutside = wasPressedOutside.current && target === currentTarget
        if (isOutside && !holdsWriting(currentTarget)) dialogs.close()
      }}
    >
      <div
        class={`lx-card lx-card-${props.size ?? 'normal'} ${props.class ?? ''}`}
        data-columns={props.columns || undefined}
      >
        <div class="lx-card-head">
          <h2 id={titleId}>{props.title}</h2>
          <IconButton label="Close" icon={closeIcon} variant="quiet" onClick={dialogs.close} />
        </div>
        <div class="lx-card-body lx-stack" tabindex={0} role="group" aria-labelledby={titleId}>
          {props.children}
        </div>
        {props.actions && <div class="lx-card-actions lx-row">{props.actions}</div>}
      </div>
      <MessageLayer isTopmost={isTopmost} />
    </dialog>
  )
}
