import { DownloadError } from '@lexicade/engine-core/download-error'
import { damagedFileError, decodeDictionary } from './decode.ts'
import { encodeDictionary, type WordEntry } from './encode.ts'
import { type Dictionary, wrapGraph } from './word-graph.ts'

export type { WordEntry } from './encode.ts'
export type { Commonness } from './graph.ts'
export { type Dictionary, NO_NODE } from './word-graph.ts'

/** The URL or the bytes of a `.dawg` file. */
export type DictionarySource = string | URL | ArrayBuffer | Uint8Array

const GZIP_SIGNATURE = [0x1f, 0x8b]

async function download(url: string | URL): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url)
    if (!response.ok) throw new Error(`status ${response.status}`)
    return await response.arrayBuffer()
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause)
    throw new DownloadError(`The dictionary could not be loaded from ${url} (${reason}).`, {
      cause,
    })
  }
}

async function inflate(bytes: Uint8Array): Promise<Uint8Array> {
  // Some hosts label the file as gzip-encoded, and then the browser has inflated it already.
  if (GZIP_SIGNATURE.some((byte, index) => bytes[index] !== byte)) return bytes
  const compressed = new Blob([new Uint8Array(bytes)]).stream()
  const inflated = compressed.pipeThrough(new DecompressionStream('gzip'))
  try {
    return new Uint8Array(await new Response(inflated).arrayBuffer())
  } catch (cause) {
    throw damagedFileError(cause)
  }
}

/**
 * Loads a `.dawg` file from its URL or its bytes. Rejects, naming the cause, if it cannot: with
 * engine-core's `DownloadError` if the file did not arrive.
 */
export async function loadDictionary(source: DictionarySource): Promise<Dictionary> {
  const file = typeof source === 'string' || source instanceof URL ? await download(source) : source
  return wrapGraph(decodeDictionary(await inflate(new Uint8Array(file))))
}

/** A dictionary whose common words have come, and whose rare ones are fetched when first needed. */
export interface StagedDictionary {
  /** Enough for boards, hints and most moves. It never changes, so it is safe for seeded rules. */
  readonly common: Dictionary
  /** Every word. The file is fetched once; after a failure, the next call tries again. */
  loadFull(): Promise<Dictionary>
  /** Whether a word is playable. Only one that is not common waits for the full file. */
  accepts(word: string): Promise<boolean>
}

/** Resolves as soon as the small file of common words has loaded. */
export async function loadStagedDictionary(sources: {
  common: DictionarySource
  full: DictionarySource
}): Promise<StagedDictionary> {
  const common = await loadDictionary(sources.common)
  let full: Promise<Dictionary> | undefined

  function loadFull(): Promise<Dictionary> {
    full ??= loadDictionary(sources.full).catch((error: unknown) => {
      full = undefined
      throw error
    })
    return full
  }

  return {
    common,
    loadFull,
    accepts: async (word) => common.has(word) || (await loadFull()).has(word),
  }
}

/** A dictionary of your own words. A plain string is very common and suits a classroom. */
export function createDictionary(words: Iterable<string | WordEntry>): Dictionary {
  const entries = Array.from(words, (word) => (typeof word === 'string' ? { word } : word))
  return wrapGraph(decodeDictionary(encodeDictionary(entries)))
}
