import { inflate } from '@lexicade/engine-core/compression'
import { download } from '@lexicade/engine-core/download'

async function readDeflated<Data>(response: Response): Promise<Data> {
  return JSON.parse(await inflate(new Uint8Array(await response.arrayBuffer()), Infinity))
}

/**
 * Fetches one of the site's own data files, and inflates it if its name ends in `.bin`. It rejects with
 * a `DownloadError`, which the shell explains.
 */
export function downloadJson<Data = unknown>(url: string): Promise<Data> {
  return download<Data>(url, url.endsWith('.bin') ? readDeflated : (response) => response.json())
}
