import { listen } from '@lexicade/engine-core/listen'

const CONTROLS = ':is(a[href], button, input, label, select, summary, textarea):not(:disabled)'
/** How long after a tap something new may still appear under it, as a slow download or results do. */
const WATCH_MS = 3000
/** Longer than a double tap, and shorter than reading what has appeared. */
const SHIELD_MS = 550

interface Tap {
  x: number
  y: number
  until: number
  /** What could be pressed when the finger came down. */
  controls: ReadonlySet<Element>
  pressed: Element
}

export const topDialog = (): Element | undefined =>
  [...document.querySelectorAll('dialog[open]')].at(-1)

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null

function swallow(event: Event): void {
  event.preventDefault()
  event.stopPropagation()
}

function shield({ x, y }: Tap): void {
  const patch = Object.assign(document.createElement('div'), { className: 'lx-shield' })
  Object.assign(patch.style, { left: `${x}px`, top: `${y}px` })
  for (const type of ['pointerdown', 'mousedown', 'click'] as const) listen(patch, type, swallow)
  // A modal dialog makes all else inert.
  ;(topDialog() ?? document.body).append(patch)
  // An animation's clock starts with the first frame that shows the change, however late that is.
  const remove = (): void => patch.remove()
  patch.animate(null, SHIELD_MS).finished.then(remove, remove)
}

/**
 * Keeps the second tap of a double tap off whatever the first has put under the finger, by covering
 * that spot for a moment. Taps elsewhere, taps on the same control, and keys are never held up.
 */
export function guardSecondTaps(root: HTMLElement): void {
  let tap: Tap | undefined

  function onDown({ target, clientX: x, clientY: y }: PointerEvent): void {
    if (target instanceof Element && target.matches('.lx-shield')) return
    const pressed = controlOf(target) ?? (target instanceof HTMLDialogElement ? target : null)
    const controls = new Set((topDialog() ?? document).querySelectorAll(CONTROLS))
    tap = pressed ? { x, y, controls, pressed, until: performance.now() + WATCH_MS } : undefined
  }

  /** Drops a click on a control that appeared between the finger coming down and lifting. */
  function onClick(event: MouseEvent): void {
    const control = controlOf(event.target)
    const isStray =
      event.isTrusted && event.detail > 0 && control && tap?.controls.has(control) === false
    if (isStray) swallow(event)
  }

  function onChange(): void {
    if (!tap || performance.now() > tap.until) return
    const under = document.elementFromPoint(tap.x, tap.y)
    const control = under?.closest('button:disabled') ?? controlOf(under) ?? under
    if (!control || control === tap.pressed || tap.controls.has(control)) return
    if (control.matches('.lx-shield')) return
    tap.pressed = control
    shield(tap)
  }

  listen(window, 'pointerdown', onDown, { capture: true })
  listen(window, 'click', onClick, { capture: true })
  listen(window, 'keydown', () => (tap = undefined), { capture: true })
  new MutationObserver(onChange).observe(root, { childList: true, subtree: true })
}
