import { describeFailure } from './errors.ts'
import { hasUnsavedWork } from './save-status.ts'

/** The loading screen is part of the page's HTML; one is made here if the page has none. */
function failureText(): Element {
  const existing = document.querySelector('#splash [role=alert]')
  if (existing) return existing
  const text = Object.assign(document.createElement('p'), { role: 'alert' })
  document.body.prepend(text)
  return text
}

export const hasFailed = (): boolean => document.documentElement.dataset.state === 'error'

/** Stops the page. `download` is offered if a reload would lose work. */
export function showFailure(error: unknown, download: () => void): void {
  if (hasFailed()) return
  for (const dialog of document.querySelectorAll('dialog')) dialog.close()
  const text = failureText()
  const isSafe = !hasUnsavedWork.peek()
  const advice = isSafe ? 'Your progress is safe.' : 'Some of your work is not saved.'
  text.textContent = `${describeFailure(error)} ${advice}`
  if (!isSafe) {
    const rescue = { textContent: 'Download my work', onclick: download }
    text.after(Object.assign(document.createElement('button'), rescue))
  }
  document.documentElement.dataset.state = 'error'
  document.getElementById('splash-retry')?.focus()
}

export function showReady(): void {
  if (!hasFailed()) document.documentElement.dataset.state = 'ready'
}
