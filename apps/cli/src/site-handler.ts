import { realpathSync, statSync, type Stats } from 'node:fs'
import type { RequestListener, ServerResponse } from 'node:http'
import { join, posix, sep } from 'node:path'
import type { Readable } from 'node:stream'
import compression from '@polka/compression'
import sirv from 'sirv'
import type { BuiltSite } from './built-sites.ts'

/** A low level, because every response is compressed anew and a class opens a game at once. */
const compress = compression({ brotli: true, level: 4 })
/** At any depth, as one site may carry another. */
const HASHED_FILE = /\/assets\/[^/]+$/
/** sirv gives scripts no charset, and an unknown extension no type. */
const TYPES = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.dawg', 'application/octet-stream'],
])

/** sirv follows symbolic links, so the real path is checked first. */
function statInside(folder: string, path: string): Stats | undefined {
  try {
    const file = realpathSync(join(folder, decodeURI(path)))
    return `${file}${sep}`.startsWith(`${folder}${sep}`) ? statSync(file) : undefined
  } catch {
    return undefined
  }
}

function send(
  response: ServerResponse,
  status: number,
  type: 'plain' | 'html',
  text: string,
): void {
  response.writeHead(status, { 'content-type': `text/${type}; charset=utf-8` }).end(text)
}

/** sirv's stream would crash the server on a read error, and stay open after a cancelled request. */
function guardFileStream(response: ServerResponse): void {
  let file: Readable | undefined
  response.on('pipe', (source) => (file = source.on('error', () => response.destroy())))
  response.on('close', () => file?.destroy())
}

export function createSiteHandler(
  sites: readonly BuiltSite[],
  notFoundPage: string,
): RequestListener {
  const routes = sites.map(({ path, folder }) => ({
    prefix: path && `/${path}`,
    folder,
    send: sirv(folder, { dev: true }),
  }))
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('allow', 'GET, HEAD')
      return send(response, 405, 'plain', 'Only GET and HEAD are served.\n')
    }
    const [, pathname = '', query = ''] = /^([^?#]*)(.*)$/s.exec(request.url ?? '') ?? []
    const route = routes.find(({ prefix }) => `${pathname}/`.startsWith(`${prefix}/`))
    const path = pathname.slice(route?.prefix.length).replace(/\/$/, '/index.html')
    const stats = route && statInside(route.folder, path)
    if (!route || !stats) return send(response, 404, 'html', notFoundPage)
    // A site's links are relative, so its address must end in a slash.
    const location = `./${posix.basename(pathname)}/${query}`
    if (stats.isDirectory()) return void response.writeHead(301, { location }).end()

    // Packing gives every version of a file the same mtime, which sirv's own ETag relies on.
    const etag = `W/"${stats.size}-${stats.ctimeMs}"`
    const caching = HASHED_FILE.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache'
    response.setHeader('etag', etag).setHeader('cache-control', caching)
    response.setHeader('vary', 'accept-encoding').setHeader('x-content-type-options', 'nosniff')
    if (request.headers['if-none-match']?.includes(etag)) return void response.writeHead(304).end()

    const type = TYPES.get(posix.extname(path))
    if (type) response.setHeader('content-type', type)
    request.url = path
    // sirv throws on a backward range, and a compressed range would not match its header.
    delete request.headers.range
    guardFileStream(response)
    compress(request, response, () => route.send(request, response))
  }
}
