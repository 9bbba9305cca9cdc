import { DownloadError } from '@lexicade/engine-core/download-error'

/** Wraps an `import()`, which a browser rejects with a plain `TypeError` when it is offline. */
export function loadLibrary<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause: unknown) => {
    throw new DownloadError('A file reader did not arrive.', { cause })
  })
}
