import { computed, signal, type ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'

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
   * Shows what `load` gives, such as a dialog that must download first. If any dialog has opened or
   * closed meanwhile the player has moved on, so a double tap opens only one.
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
    async openLoaded(load) {
      const before = stack.peek()
      const content = await load()
      if (content && stack.peek() === before) open(content)
    },
    close: () => void (stack.value = stack.peek().slice(0, -1)),
    closeAll: () => void (stack.value = []),
  }
}
