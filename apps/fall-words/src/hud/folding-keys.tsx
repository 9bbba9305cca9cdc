import { typedLetter } from '@lexicade/engine-core/keys'
import { listen } from '@lexicade/engine-core/listen'
import { IconButton } from '@lexicade/ui-kit/button'
import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { keyboardIcon } from './icons.ts'
import './folding-keys.css'

/** Unset until a real key has been pressed. After that, only the player changes it. */
export const keyFold = signal<'folded' | 'open' | undefined>(undefined)

/** Folds the on-screen keys away for a player who has real ones, and offers them back. */
export function KeysToggle(): VNode | null {
  useLayoutEffect(
    () =>
      listen(window, 'keydown', (event) => {
        const isShortcut = event.ctrlKey || event.metaKey || event.altKey
        const isInDialog = document.querySelector('dialog[open]')
        if (typedLetter(event) && !isShortcut && !isInDialog) keyFold.value ??= 'folded'
      }),
    [],
  )
  if (!keyFold.value) return null
  const isFolded = keyFold.value === 'folded'
  return (
    <IconButton
      class="keys-toggle"
      label={isFolded ? 'Show the keys' : 'Hide the keys'}
      icon={keyboardIcon}
      onClick={() => (keyFold.value = isFolded ? 'open' : 'folded')}
    />
  )
}
