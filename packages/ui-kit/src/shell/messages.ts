import { signal, type ReadonlySignal } from '@preact/signals'

const TOAST_BASE_MS = 1800
const TOAST_MS_PER_CHARACTER = 55
const REMEMBERED_ANNOUNCEMENTS = 4

export interface Message {
  id: number
  text: string
}

export interface Messages {
  /** Shows a short message for a moment, in place of the last, and has it read out. */
  toast(text: string): void
  /** Shows a message until the player dismisses it. Each text is shown once a visit. */
  notice(text: string): void
  /** For screen readers only. */
  announce(text: string): void
  dismiss(notice: Message): void
  readonly currentToast: ReadonlySignal<Message | undefined>
  readonly notices: ReadonlySignal<readonly Message[]>
  readonly announcements: ReadonlySignal<readonly Message[]>
}

export function createMessages(): Messages {
  const currentToast = signal<Message | undefined>(undefined)
  const notices = signal<readonly Message[]>([])
  const announcements = signal<readonly Message[]>([])
  const noticed = new Set<string>()
  let count = 0
  let toastTimer: ReturnType<typeof setTimeout> | undefined
  const message = (text: string): Message => ({ id: ++count, text })

  return {
    currentToast,
    notices,
    announcements,
    toast(text) {
      currentToast.value = message(text)
      clearTimeout(toastTimer)
      const readingMs = TOAST_BASE_MS + text.length * TOAST_MS_PER_CHARACTER
      toastTimer = setTimeout(() => (currentToast.value = undefined), readingMs)
    },
    notice(text) {
      if (!noticed.has(text)) notices.value = [...notices.peek(), message(text)]
      noticed.add(text)
    },
    announce(text) {
      announcements.value = [...announcements.peek(), message(text)].slice(
        -REMEMBERED_ANNOUNCEMENTS,
      )
    },
    dismiss: (notice) => void (notices.value = notices.peek().filter((other) => other !== notice)),
  }
}
