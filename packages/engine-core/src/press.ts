import { disposeAll, listen, type Dispose } from './listen.ts'

/** Some screen readers send a pointer press, and within this time a click that looks like a key's. */
const ECHO_MS = 500

/** What follows from one pointer going down. */
export interface Press {
  move?(event: PointerEvent): void
  up?(event: PointerEvent): void
  cancel?(): void
}

export interface PressHandlers {
  /** A finger, a pen or the main mouse button. Give `undefined` to leave it to `click`. */
  down(event: PointerEvent): Press | undefined
  /** A click that no handled press made: a key's, or a screen reader's. */
  click?(event: MouseEvent): void
}

/**
 * Reports each press on `element` exactly once. Pointers are followed from down to up, as clicks
 * come late and two fingers that overlap make none.
 */
export function onPress(element: HTMLElement | SVGElement, handlers: PressHandlers): Dispose {
  const presses = new Map<number, Press>()
  let wasHandled = false
  let echoUntil = 0

  function down(event: PointerEvent): void {
    const press = event.button === 0 ? handlers.down(event) : undefined
    wasHandled = press !== undefined
    if (press) presses.set(event.pointerId, press)
  }

  function lift(event: PointerEvent): void {
    const press = presses.get(event.pointerId)
    if (!press) return
    presses.delete(event.pointerId)
    if (event.type === 'pointercancel') return press.cancel?.()
    echoUntil = event.timeStamp + ECHO_MS
    press.up?.(event)
  }

  function click(event: MouseEvent): void {
    const isEcho = event.detail > 0 ? wasHandled : event.timeStamp < echoUntil
    echoUntil = 0
    if (!isEcho && element.contains(event.target as Node)) handlers.click?.(event)
  }

  return disposeAll(
    listen(element, 'pointerdown', down),
    listen(element, 'contextmenu', (event) => presses.size > 0 && event.preventDefault()),
    listen(window, 'pointermove', (event) => presses.get(event.pointerId)?.move?.(event)),
    listen(window, 'pointerup', lift),
    listen(window, 'pointercancel', lift),
    listen(window, 'click', click),
    listen(window, 'keydown', () => (echoUntil = 0)),
  )
}
