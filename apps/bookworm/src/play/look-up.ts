import { computed, signal, type ReadonlySignal } from '@preact/signals'
import type { RoundSession, Speller } from './speller.ts'
import type { WordsOf } from './words.ts'

/**
 * Carries out a deferred word or hint once the rest of the dictionary has come, and says whether the
 * player is waiting for that. `tryOrExplain` offers Retry for a download that fails.
 */
export function lookUpDeferred(
  session: RoundSession,
  speller: Speller,
  wordsOf: WordsOf,
  tryOrExplain: (work: () => unknown) => unknown,
): ReadonlySignal<boolean> {
  const isDownloading = signal(false)

  async function lookUp(): Promise<void> {
    if (isDownloading.peek()) return
    isDownloading.value = true
    try {
      await wordsOf(session.state.peek().start).complete()
    } catch (error) {
      // A player who has gone on to another word is not interrupted.
      if (speller.isDeferred.peek()) throw error
    } finally {
      isDownloading.value = false
    }
    speller.resume()
  }

  session.onEvent(({ type }) => void (type === 'deferred' && tryOrExplain(lookUp)))
  return computed(() => isDownloading.value && speller.isDeferred.value)
}
