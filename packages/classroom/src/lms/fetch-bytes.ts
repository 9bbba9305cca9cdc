import { DownloadError } from '@lexicade/engine-core/download-error'

export async function fetchBytes(path: string): Promise<Uint8Array> {
  const response = await fetch(path).catch(() => undefined)
  if (!response?.ok) throw new DownloadError(`${path} did not arrive.`)
  return new Uint8Array(await response.arrayBuffer())
}
