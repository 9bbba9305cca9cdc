const SCRIPT_POSITION = /([^\s(@]*):\d+:\d+\)?$/m

/** Code that did not arrive. Browsers reject its import with a plain `TypeError`. */
const failedImports = new WeakSet<object>()

/**
 * Whether a script is the site's own: one in the folder that this code was bundled into. The origin
 * is not enough, as browsers on iOS run their own scripts under the page's address.
 */
function isOwnScript(url: string): boolean {
  if (import.meta.env?.DEV) return url.startsWith(location.origin)
  const folder = import.meta.url.replace(/[^/]*$/, '')
  return url.startsWith(folder) && /\.m?js\b/.test(url.slice(folder.length))
}

/** The address of the script that made an error: the first place that its stack names. */
export function sourceOf(error: unknown): string {
  const stack = error instanceof Error ? error.stack?.replace(error.message, '') : undefined
  return SCRIPT_POSITION.exec(stack ?? '')?.[1] ?? ''
}

export function isFailedDownload(error: unknown): boolean {
  return error instanceof Error && (error.name === 'DownloadError' || failedImports.has(error))
}

/** Whether a stage failed to open because this browser has no WebGL 2. */
export function isMissingWebGl(error: unknown): boolean {
  return error instanceof Error && error.name === 'NoWebGLError'
}

export function describeFailure(error: unknown): string {
  const failure = error instanceof Error ? error : new Error(String(error))
  if (isMissingWebGl(failure)) {
    return 'This game needs 3D graphics (WebGL 2), which this browser has switched off or does not have. Turn on hardware acceleration, or try another browser.'
  }
  if (isFailedDownload(failure)) {
    return 'Part of this page could not be downloaded. Check your connection.'
  }
  return `Something went wrong (${failure.message.slice(0, 160)}).`
}

/** Hears the site's own uncaught errors, and not those of extensions or of the browser's scripts. */
export function onOwnError(listener: (error: unknown) => void): void {
  addEventListener('vite:preloadError', ({ payload }) => failedImports.add(payload))
  addEventListener('error', ({ error, filename }) => {
    // A resize warning has no error, and an event that a script made up has no file.
    if (error && filename && isOwnScript(filename)) listener(error)
  })
  addEventListener('unhandledrejection', ({ reason }) => {
    if (failedImports.has(reason) || isOwnScript(sourceOf(reason))) listener(reason)
  })
}
