/** Long enough for the page to paint, and to answer a tap that is waiting. */
const PAUSE_MS = 20

/**
 * Runs `work` once the page is ready, for the parts of a scene that a first move can do without.
 * `work` awaits `pause` between its steps, so that play goes on meanwhile.
 */
export type Dress = (work: (pause: () => Promise<void>) => Promise<void>) => void

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAUSE_MS))

/** `<html>` has `data-dressing` until all the work is done. */
export function createDresser(ready: Promise<void>): Dress {
  const root = document.documentElement
  let last = ready
  return (work) => {
    root.toggleAttribute('data-dressing', true)
    const done = last.then(pause).then(() => work(pause))
    last = done
    void done.finally(() => root.toggleAttribute('data-dressing', last !== done))
  }
}
