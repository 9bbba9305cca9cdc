import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { join } from 'node:path'

export interface BuiltSite {
  /** Where the site sits in the whole: empty for the portal, else the site's name. */
  path: string
  folder: string
}

const PORTAL = 'portal'

/** Every site, the portal last, or an error that names what has not been built. */
export function findBuiltSites(appsFolder: string): BuiltSite[] {
  const others = readdirSync(appsFolder).filter(
    (id) => id !== PORTAL && existsSync(join(appsFolder, id, 'site.json')),
  )
  const ids = [...others, PORTAL]
  const missing = ids.filter((id) => !existsSync(join(appsFolder, id, 'dist/index.html')))
  if (missing.length > 0) {
    throw new Error(`These sites have not been built: ${missing.join(', ')}. Run "pnpm build".`)
  }
  return ids.map((id) => ({
    path: id === PORTAL ? '' : id,
    folder: realpathSync(join(appsFolder, id, 'dist')),
  }))
}
