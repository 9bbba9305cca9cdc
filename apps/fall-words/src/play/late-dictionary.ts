import { signal, type ReadonlySignal } from '@preact/signals'
import type { Dictionary } from '../rules/rating.ts'

export interface LateDictionary {
  readonly words: ReadonlySignal<Dictionary | undefined>
  readonly hasFailed: ReadonlySignal<boolean>
  /** Starts the download, unless it is under way or done. Call it again after a failure. */
  load(): Promise<void>
}

/** Only a win's rating needs the dictionary, so play never waits for it. */
export function createLateDictionary(): LateDictionary {
  const words = signal<Dictionary | undefined>(undefined)
  const hasFailed = signal(false)
  let loading: Promise<void> | undefined

  async function download(): Promise<void> {
    hasFailed.value = false
    try {
      const { loadRealWords } = await import('./real-words.ts')
      words.value = await loadRealWords()
    } catch {
      hasFailed.value = true
      loading = undefined
    }
  }

  return { words, hasFailed, load: () => (loading ??= download()) }
}
