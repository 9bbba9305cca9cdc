import { download } from '@lexicade/engine-core/download'

export function fetchBytes(path: string): Promise<Uint8Array> {
  return download(path, async (response) => new Uint8Array(await response.arrayBuffer()))
}
