const PROGRESS_IS_SAFE = 'Your progress is safe.'
/** How browsers and Vite word a download that failed. */
const DOWNLOAD_FAILURE =
  /fetch|network|load failed|module script|dynamically imported|preload|download/i

export function describeFailure(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error))
  if (name === 'NoWebGLError') {
    return 'This game needs 3D graphics (WebGL 2), which this browser has switched off or does not have. Turn on hardware acceleration, or try another browser.'
  }
  if (DOWNLOAD_FAILURE.test(message)) {
    return `Part of this page could not be downloaded. Check your connection. ${PROGRESS_IS_SAFE}`
  }
  return `Something went wrong (${message.slice(0, 160)}). ${PROGRESS_IS_SAFE}`
}

/** The loading screen is part of the page's HTML; one is made here if the page has none. */
function failureText(): Element {
  const existing = document.querySelector('#splash [role=alert]')
  if (existing) return existing
  const text = Object.assign(document.createElement('p'), { role: 'alert' })
  document.body.prepend(text)
  return text
}

export function showFailure(error: unknown): void {
  const { dataset } = document.documentElement
  if (dataset.state === 'error') return
  for (const dialog of document.querySelectorAll('dialog')) dialog.close()
  for (const main of document.querySelectorAll('main')) main.inert = true
  failureText().textContent = describeFailure(error)
  dataset.state = 'error'
  document.getElementById('splash-retry')?.focus()
}

export function showReady(): void {
  const { dataset } = document.documentElement
  if (dataset.state !== 'error') dataset.state = 'ready'
}

export function showUncaughtErrors(): void {
  addEventListener('unhandledrejection', ({ reason }) => showFailure(reason))
  addEventListener('error', ({ error, filename }) => {
    // Browser extensions and resize warnings raise errors that are not the page's.
    if (error && (!filename || filename.startsWith(location.origin))) showFailure(error)
  })
}
