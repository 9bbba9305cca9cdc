import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import sirv from 'sirv'

export interface StaticHost {
  /** Such as `http://127.0.0.1:40123`. */
  origin: string
  close(): void
}

/** Serves each folder below its path on loopback, as a plain static host would. */
export async function hostFolders(folders: Readonly<Record<string, string>>): Promise<StaticHost> {
  const deepestFirst = Object.entries(folders)
    .toSorted(([a], [b]) => b.length - a.length)
    .map(([path, folder]) => ({ path, send: sirv(folder, { dev: true, gzip: true }) }))
  const server = createServer((request, response) => {
    const url = request.url ?? '/'
    const site = deepestFirst.find(({ path }) => url.startsWith(path))
    if (!site) return void response.writeHead(404).end()
    request.url = url.slice(site.path.length - 1)
    site.send(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}
