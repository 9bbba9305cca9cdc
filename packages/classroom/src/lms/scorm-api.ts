/** The run-time API of SCORM 1.2. Every value is a string, and success is `'true'`. */
interface ScormApi {
  LMSInitialize(empty: ''): string
  LMSFinish(empty: ''): string
  LMSCommit(empty: ''): string
  LMSGetValue(name: string): string
  LMSSetValue(name: string, value: string): string
}

/** One visit to an LMS. No call throws: one that fails gives the empty string, or false. */
export interface ScormSession {
  get(name: string): string
  set(values: Readonly<Record<string, string | number>>): boolean
  commit(): boolean
  finish(): void
}

function attempt<T>(call: () => T): T | undefined {
  try {
    return call()
  } catch {
    return undefined
  }
}

/** The API is on an ancestor of this window, or of its opener. One on another origin throws. */
function findApi(from: Window | null): ScormApi | undefined {
  if (!from) return undefined
  const api = attempt(() => (from as Window & { API?: ScormApi }).API)
  return api ?? findApi(from.parent === from ? null : from.parent)
}

/** `undefined` if there is no LMS, or if it refuses. */
export function openScormSession(): ScormSession | undefined {
  const api = findApi(window) ?? findApi(attempt(() => window.top?.opener) ?? null)
  const succeeds = (call: () => string): boolean => String(attempt(call)) === 'true'
  if (!api || !succeeds(() => api.LMSInitialize(''))) return undefined
  return {
    get: (name) => String(attempt(() => api.LMSGetValue(name)) ?? ''),
    set: (values) =>
      Object.entries(values)
        .map(([name, value]) => succeeds(() => api.LMSSetValue(name, String(value))))
        .every(Boolean),
    commit: () => succeeds(() => api.LMSCommit('')),
    finish: () => void attempt(() => api.LMSFinish('')),
  }
}
