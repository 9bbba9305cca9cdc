import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import zlib from 'node:zlib'

const brotli = promisify(zlib.brotliCompress)
/** The top levels take seconds, which the first visitor would wait for. */
const BROTLI_QUALITY = 6

const ENCODERS = {
  br: (bytes: Buffer) =>
    brotli(bytes, { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } }),
  gzip: promisify(zlib.gzip),
  identity: async (bytes: Buffer) => bytes,
}

export type Encoding = keyof typeof ENCODERS
/** Best first. */
export const ENCODINGS = Object.keys(ENCODERS) as Encoding[]

interface Encoded {
  body: Buffer
  /** From the content, because packing gives every version of a file the same date. */
  etag: string
}

async function encode(file: string, encoding: Encoding): Promise<Encoded> {
  const body = await ENCODERS[encoding](await readFile(file))
  return { body, etag: `"${createHash('sha1').update(body).digest('base64url')}"` }
}

type BodyReader = (file: string, revision: string, encoding: Encoding) => Promise<Encoded>

/** Reads and compresses each revision of a file once, however many ask for it together. */
export function createBodyCache(): BodyReader {
  const cache = new Map<string, { revision: string; encoded: Promise<Encoded> }>()
  return (file, revision, encoding) => {
    const key = `${encoding} ${file}`
    const cached = cache.get(key)
    if (cached?.revision === revision) return cached.encoded
    const encoded = encode(file, encoding)
    cache.set(key, { revision, encoded })
    encoded.catch(() => cache.delete(key))
    return encoded
  }
}
