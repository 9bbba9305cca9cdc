import { DownloadError } from './download-error.ts'

/** Fetches one of the site's own files. It rejects with a `DownloadError` unless `read` gets all of it. */
export async function download<Data>(
  url: string,
  read: (response: Response) => Promise<Data>,
): Promise<Data> {
  try {
    const response = await fetch(url)
    if (!response.ok) throw new Error(`Status ${response.status}`)
    return await read(response)
  } catch (cause) {
    throw new DownloadError(`The download of ${url} failed (${cause}).`, { cause })
  }
}
