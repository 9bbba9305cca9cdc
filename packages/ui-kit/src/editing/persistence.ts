import { computed, effect, signal, type ReadonlySignal } from '@preact/signals'

/**
 * Asks the browser not to clear this site's storage by itself, and gives its answer. Firefox asks
 * the user in turn, so this waits until the signals in `hasWork` show something worth keeping.
 */
export function persistOnceWritten(hasWork: () => boolean): ReadonlySignal<boolean> {
  const isPersistent = signal(false)
  const shouldAsk = computed(hasWork)

  async function ask(): Promise<void> {
    try {
      isPersistent.value = await navigator.storage.persist()
    } catch {
      // Plain HTTP has no such API, and a sandboxed frame refuses it.
    }
  }

  effect(() => void (shouldAsk.value && ask()))
  return isPersistent
}
