import { InputError } from '@lexicade/engine-core/input-error'
import { fetchBytes } from './fetch-bytes.ts'
import { readSiteFiles, type FilesMessage } from './package-files.ts'

/**
 * Gives the game's files to the teachers' site, which may be on another origin and so cannot fetch
 * them. They are public, so any opener may have them. It never resolves: the opener closes this window.
 */
export async function sendFiles(): Promise<never> {
  if (!opener) throw new InputError('A package is made from Share, on the teachers’ site.')
  const files = await readSiteFiles(fetchBytes).catch(() => undefined)
  opener.postMessage({ type: 'lexicade:files', files } satisfies FilesMessage, '*')
  return new Promise(() => {})
}
