import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'

export interface BuiltSite {
  /** Where the site sits in the whole: empty for the portal, else the site's name. */
  path: string
  folder: string
}

export const PORTAL = 'portal'
export const TEACHER = 'teacher'

const listSites = (appsFolder: string): string[] =>
  readdirSync(appsFolder).filter((id) => existsSync(join(appsFolder, id, 'site.json')))

export const listGames = (appsFolder: string): string[] =>
  listSites(appsFolder).filter((id) => id !== PORTAL && id !== TEACHER)

export const readTitle = (appsFolder: string, id: string): string =>
  JSON.parse(readFileSync(join(appsFolder, id, 'site.json'), 'utf8')).title

function assertBuilt(appsFolder: string, ids: readonly string[]): void {
  const missing = ids.filter((id) => !existsSync(join(appsFolder, id, 'dist/index.html')))
  if (missing.length > 0) {
    throw new Error(`These sites have not been built: ${missing.join(', ')}. Run "pnpm build".`)
  }
}

/** The folder of one site's files. */
export function findBuiltSite(appsFolder: string, id: string): string {
  assertBuilt(appsFolder, [id])
  return realpathSync(join(appsFolder, id, 'dist'))
}

/** Every site, the portal last, or an error that names what has not been built. */
export function findBuiltSites(appsFolder: string): BuiltSite[] {
  const ids = [...listSites(appsFolder).filter((id) => id !== PORTAL), PORTAL]
  assertBuilt(appsFolder, ids)
  return ids.map((id) => ({
    path: id === PORTAL ? '' : id,
    folder: findBuiltSite(appsFolder, id),
  }))
}
