import { DownloadError } from '@lexicade/engine-core/download-error'
import { damagedFileError, decodeDictionary } from './decode.ts'
import { encodeDictionary, type WordEntry } from './encode.ts'
import { type Dictionary, wrapGraph } from './word-graph.ts'

export type { WordEntry } from './encode.ts'
export type { Commonness } from './graph.ts'
export { type Dictionary, NO_NODE } from './word-graph.ts'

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
export async function loadDictionary(
  source: string | URL | ArrayBuffer | Uint8Array,
): Promise<Dictionary> {
  const file = typeof source === 'string' || source instanceof URL ? await download(source) : source
  return wrapGraph(decodeDictionary(await inflate(new Uint8Array(file))))
}

/** A dictionary of your own words. A plain string is very common and suits a classroom. */
export function createDictionary(words: Iterable<string | WordEntry>): Dictionary {
  const entries = Array.from(words, (word) => (typeof word === 'string' ? { word } : word))
  return wrapGraph(decodeDictionary(encodeDictionary(entries)))
}
