import { HOSTED_LINKS_FILE, readHosting } from '@lexicade/classroom/hosting'
import { DownloadError } from '@lexicade/engine-core/download-error'
import type { Shell } from '@lexicade/ui-kit/context'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { loadMaterial } from '@lexicade/word-data/open-material'
import type { Library } from './library.ts'

/**
 * Pupils play the host's own lists and lessons without any teacher sharing them. Each version that
 * is seen here is kept, so that results are marked, and outlive the host's next edit.
 */
export async function keepHostedVersions(library: Library, { urlOf }: Shell): Promise<void> {
  if (!readHosting().content) return
  try {
    const links = await downloadJson<Record<string, string>>(urlOf(HOSTED_LINKS_FILE))
    for (const [address, fragment] of Object.entries(links)) {
      library.keepVersion(await loadMaterial(fragment), `hosted-${address}`)
    }
  } catch (error) {
    // A result is kept without its material, and is marked at the next visit.
    if (!(error instanceof DownloadError)) throw error
  }
}
