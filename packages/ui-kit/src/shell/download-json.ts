import { DownloadError } from '@lexicade/engine-core/download-error'

/** Fetches one of the site's own data files. It rejects with a `DownloadError`, which the shell explains. */
export async function downloadJson<Data = unknown>(url: string): Promise<Data> {
  try {
    const response = await fetch(url)
    if (!response.ok) throw new Error(`Status ${response.status}`)
    return await response.json()
  } catch (cause) {
    throw new DownloadError(`The download of ${url} failed (${cause}).`, { cause })
  }
}
