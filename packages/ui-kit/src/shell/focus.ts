import { listen } from '@lexicade/engine-core/listen'
import { topDialog } from './tap-guard.ts'

/** Focuses the top dialog, else the element marked `data-focus-home`, else the page's content. */
export function focusHome(): void {
  const home =
    topDialog() ?? document.querySelector('[data-focus-home]') ?? document.querySelector('main')
  ;(home as HTMLElement | null)?.focus({ preventScroll: true })
}

/**
 * Sends the focus home when its control goes away. In a game, a clicked button does so too, or it
 * would take Enter and Space from the game.
 */
export function keepFocus(root: HTMLElement, isGame: boolean): void {
  let focused: Element | undefined
  if (isGame) root.tabIndex = -1

  function onChange(): void {
    const isUsable = focused?.isConnected && !focused.matches(':disabled, [hidden] *, [hidden]')
    const isLost = document.activeElement === document.body || document.activeElement === focused
    if (focused && !isUsable && isLost) focusHome()
  }

  listen(root, 'focusin', ({ target }) => (focused = target as Element))
  listen(root, 'mousedown', (event) => {
    // A screen reader's press has no `detail`, and must keep its place.
    if (!isGame || event.detail === 0 || topDialog()) return
    if (!(event.target as Element).closest('button')) return
    event.preventDefault()
    focusHome()
  })
  const changes = { childList: true, subtree: true, attributeFilter: ['disabled', 'hidden'] }
  new MutationObserver(onChange).observe(root, changes)
}
