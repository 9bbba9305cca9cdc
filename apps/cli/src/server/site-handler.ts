import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { posix } from 'node:path'
import { lookup } from 'mrmime'
import Negotiator from 'negotiator'
import type { BuiltSite } from '../built-sites.ts'
import { createBodyCache, ENCODINGS, type Encoding } from './bodies.ts'
import { locate, type Located } from './locate.ts'

const TEXT_TYPES = /^text\/|json$|xml$/
/** The build names these files after their content. */
const HASHED_FILES = /[\\/]dist[\\/]assets[\\/][^\\/]+$/

function chooseEncoding(request: IncomingMessage): Encoding {
  const accepted = new Negotiator(request).encodings(ENCODINGS)
  return ENCODINGS.find((encoding) => accepted.includes(encoding)) ?? 'identity'
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`)
}

export function createSiteHandler(sites: readonly BuiltSite[]): RequestListener {
  const readBody = createBodyCache()

  async function sendFile(
    request: IncomingMessage,
    response: ServerResponse,
    { file, stats }: Located,
  ): Promise<void> {
    const type = lookup(file) ?? 'application/octet-stream'
    const isText = TEXT_TYPES.test(type)
    const encoding = isText ? chooseEncoding(request) : 'identity'
    const { body, etag } = await readBody(file, `${stats.size} ${stats.mtimeMs}`, encoding)
    const caching = {
      etag,
      vary: 'accept-encoding',
      'cache-control': HASHED_FILES.test(file) ? 'public, max-age=31536000, immutable' : 'no-cache',
    }
    if (request.headers['if-none-match']?.includes(etag))
      return void response.writeHead(304, caching).end()
    response.writeHead(200, {
      ...caching,
      ...(encoding !== 'identity' && { 'content-encoding': encoding }),
      'content-type': isText ? `${type}; charset=utf-8` : type,
      'content-length': body.length,
      'x-content-type-options': 'nosniff',
    })
    response.end(body)
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return sendText(
        response.setHeader('allow', 'GET, HEAD'),
        405,
        'Only GET and HEAD are served.',
      )
    }
    const [, pathname = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '') ?? []
    const found = await locate(sites, pathname)
    if (!found) return sendText(response, 404, 'There is no such page.')
    if (!found.stats.isDirectory()) return sendFile(request, response, found)
    // A site's links are relative, so its address must end in a slash.
    response.writeHead(301, { location: `./${posix.basename(pathname)}/${query}` }).end()
  }

  return (request, response) => {
    answer(request, response).catch(() => sendText(response, 500, 'This file could not be read.'))
  }
}
