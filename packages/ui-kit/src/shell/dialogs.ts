import { computed, signal, type ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { tryOrExplain } from './explain.tsx'

export interface OpenDialog {
  id: number
  content: VNode
}

export interface Dialogs {
  readonly stack: ReadonlySignal<readonly OpenDialog[]>
  readonly isOpen: ReadonlySignal<boolean>
  /** Shows `content`, which renders a `<Dialog>`, above any that are open. */
  open(content: VNode): void
  /**
   * Shows a dialog that must download first, or offers Retry if it fails to. If any dialog has opened
   * or closed meanwhile the player has moved on, so a double tap opens only one.
   */
  openLoaded(load: () => Promise<VNode | undefined>): Promise<void>
  /** Closes the top dialog. */
  close(): void
  closeAll(): void
}

export function createDialogs(): Dialogs {
  const stack = signal<readonly OpenDialog[]>([])
  let opened = 0
  const open = (content: VNode): void =>
    void (stack.value = [...stack.peek(), { id: ++opened, content }])
  return {
    stack,
    isOpen: computed(() => stack.value.length > 0),
    open,
    openLoaded(load) {
      let before = stack.peek()
      const openIfWanted = (content: VNode | undefined): void =>
        void (content && stack.peek() === before && open(content))
      return tryOrExplain({ open: openIfWanted }, async () => {
        before = stack.peek()
        openIfWanted(await load())
      })
    },
    close: () => void (stack.value = stack.peek().slice(0, -1)),
    closeAll: () => void (stack.value = []),
  }
}
