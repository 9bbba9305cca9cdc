import { deflate, fromBase64Url, inflate, toBase64Url } from './compression.ts'
import { InputError } from './input-error.ts'
import { openEnvelope, parseJson, type VersionedFormat } from './versioned.ts'

/** Content that travels in a URL fragment, as `#<kind>=<version>.<compressed JSON>`. */
export interface LinkFormat<T> extends VersionedFormat<T> {
  /** A plain noun that messages can use, such as `puzzle`. */
  kind: string
  /** The most JSON that a link may expand to. */
  maxBytes: number
}

/** The fragment, `#` included. */
export async function encodeLink<T>(format: LinkFormat<T>, content: T): Promise<string> {
  return `#${format.kind}=${format.version}.${toBase64Url(await deflate(JSON.stringify(content)))}`
}

export function isLink(format: Pick<LinkFormat<unknown>, 'kind'>, url: string): boolean {
  return url.includes(`#${format.kind}=`)
}

/**
 * Reads a fragment or a whole URL. Gives `undefined` for one of another kind, and throws an
 * `InputError` for one that is damaged, too large or too new.
 */
export async function decodeLink<T>(format: LinkFormat<T>, url: string): Promise<T | undefined> {
  if (!isLink(format, url)) return undefined
  const { kind } = format
  // Mail programs wrap long links, and sentences leave a full stop or bracket behind them.
  const body = url.slice(url.indexOf(`#${kind}=`) + kind.length + 2).replace(/\s|%20|%0[AD]/g, '')
  const [, version = '', payload = ''] = /^(\d{1,6})\.([\w-]+)/.exec(body) ?? []
  const data = Number(version) > format.version ? null : await unpack(format, payload)
  const opened = openEnvelope(format, { version: Number(version), data })
  if (opened.status === 'ok') return opened.data
  throw new InputError(
    opened.status === 'newer'
      ? `This ${kind} link needs a newer version. Close the game, open it again and retry.`
      : `This ${kind} link cannot be used. ${opened.reason.slice(0, 200)}`,
  )
}

async function unpack({ kind, maxBytes }: LinkFormat<unknown>, payload: string): Promise<unknown> {
  try {
    if (payload.length > 2 * maxBytes) throw new RangeError('Too long to be worth inflating.')
    return parseJson(await inflate(fromBase64Url(payload), maxBytes))
  } catch (cause) {
    const problem =
      cause instanceof RangeError
        ? `holds more than the limit of ${Math.round(maxBytes / 1000)} kB.`
        : 'is damaged. Part of it may be missing: ask for the whole link again.'
    throw new InputError(`This ${kind} link ${problem}`, { cause })
  }
}
