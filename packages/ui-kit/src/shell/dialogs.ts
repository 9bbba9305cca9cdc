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
  /** Closes the top dialog. */
  close(): void
  closeAll(): void
}

export function createDialogs(): Dialogs {
  const stack = signal<readonly OpenDialog[]>([])
  let opened = 0
  return {
    stack,
    isOpen: computed(() => stack.value.length > 0),
    open: (content) => void (stack.value = [...stack.peek(), { id: ++opened, content }]),
    close: () => void (stack.value = stack.peek().slice(0, -1)),
    closeAll: () => void (stack.value = []),
  }
}
