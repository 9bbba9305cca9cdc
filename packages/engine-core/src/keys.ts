import { disposeAll, listen, type Dispose } from './listen.ts'

const TEXT_FIELDS = 'input, textarea, select, [contenteditable]'
const PRESSABLE = 'button, a[href], summary'
/** What browsers report for a key that an input method has taken. */
const INPUT_METHOD_KEY_CODE = 229

/** False for shortcuts, composition, and keys that a dialog, field or focused button needs. */
function isForGame(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false
  if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return false
  if (document.querySelector('dialog[open]')) return false
  if (!(event.target instanceof Element)) return true
  const isPress = event.key === 'Enter' || event.key === ' '
  return !event.target.closest(isPress ? `${TEXT_FIELDS}, ${PRESSABLE}` : TEXT_FIELDS)
}

/** `handler` returns true for a key that it used, which the browser then leaves alone. */
export function onGameKey(handler: (event: KeyboardEvent) => boolean): Dispose {
  return listen(window, 'keydown', (event) => {
    if (isForGame(event) && handler(event)) event.preventDefault()
  })
}

/** The letter that a key types on the player's own layout, in the case typed. */
export function typedLetter(event: Pick<KeyboardEvent, 'key'>): string | undefined {
  return /^[a-z]$/i.test(event.key) ? event.key : undefined
}

export interface HeldKeys {
  has(...codes: string[]): boolean
  dispose: Dispose
}

/** Tracks keys by position (`event.code`), so that WASD keeps its shape on any layout. */
export function trackHeldKeys(codes: readonly string[]): HeldKeys {
  const held = new Set<string>()
  return {
    has: (...wanted) => wanted.some((code) => held.has(code)),
    dispose: disposeAll(
      onGameKey(({ code }) => codes.includes(code) && Boolean(held.add(code))),
      // macOS reports no release of other keys while ⌘ is down.
      listen(window, 'keyup', ({ code, key }) =>
        key === 'Meta' ? held.clear() : held.delete(code),
      ),
      // The key's release would go to another window.
      listen(window, 'blur', () => held.clear()),
    ),
  }
}
