import type { VNode } from 'preact'
import { IconButton } from '../controls/button.tsx'
import { closeIcon } from '../controls/icons.ts'
import { useShell } from './context.ts'
import { SaveWarning } from './save-warning.tsx'
import './message-layer.css'

/**
 * A modal dialog makes the rest of the page inert, live regions included. So the page and each
 * dialog have a layer, and only the topmost is filled.
 */
export function MessageLayer({ isTopmost }: { isTopmost: boolean }): VNode {
  const { messages } = useShell()
  const toast = isTopmost ? messages.currentToast.value : undefined
  const notices = isTopmost ? messages.notices.value : []
  return (
    <>
      <div class="lx-messages" aria-live="polite">
        {isTopmost && <SaveWarning />}
        {notices.map((notice) => (
          <div key={notice.id} class="lx-notice">
            <p>{notice.text}</p>
            <IconButton
              label="Dismiss"
              icon={closeIcon}
              variant="quiet"
              onClick={() => messages.dismiss(notice)}
            />
          </div>
        ))}
        {toast && (
          <p key={toast.id} class="lx-toast">
            {toast.text}
          </p>
        )}
      </div>
      <div class="visually-hidden" role="log" aria-live="polite" aria-label="Announcements">
        {isTopmost && messages.announcements.value.map(({ id, text }) => <p key={id}>{text}</p>)}
      </div>
    </>
  )
}
