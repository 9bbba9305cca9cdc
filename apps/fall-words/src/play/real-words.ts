import firstOnlyUrl from '@lexicade/word-data/data/english-v1-only.dawg?url'
import secondUrl from '@lexicade/word-data/data/english-v2.dawg?url'
import { loadDictionary } from '@lexicade/word-data/dictionary'
import type { Dictionary } from '../rules/rating.ts'

/** The words of both dictionaries, so that no replay is rated lower than when it was shared. */
export async function loadRealWords(): Promise<Dictionary> {
  const parts = await Promise.all([secondUrl, firstOnlyUrl].map((url) => loadDictionary(url)))
  return { has: (word) => parts.some((part) => part.has(word)) }
}
