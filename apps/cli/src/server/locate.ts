import type { Stats } from 'node:fs'
import { realpath, stat } from 'node:fs/promises'
import { join, sep } from 'node:path'
import type { BuiltSite } from '../built-sites.ts'

export interface Located {
  file: string
  stats: Stats
}

/** The file or folder at a URL's path, provided that it really lies inside a built site. */
export async function locate(
  sites: readonly BuiltSite[],
  pathname: string,
): Promise<Located | undefined> {
  try {
    const path = decodeURIComponent(pathname).replace(/\/$/, '/index.html')
    const site = sites.find((each) => each.path === '' || `${path}/`.startsWith(`/${each.path}/`))
    if (!site) return undefined
    const file = await realpath(join(site.folder, path.slice(site.path.length + 1)))
    return `${file}${sep}`.startsWith(`${site.folder}${sep}`)
      ? { file, stats: await stat(file) }
      : undefined
  } catch {
    // A missing file and a malformed path are alike to the visitor.
    return undefined
  }
}
