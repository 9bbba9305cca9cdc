import type { Shell } from '../shell/context.ts'
import { keepOffline } from '../shell/offline.ts'
import { isOnThisOrigin, readDirectory } from './directory.ts'

/** With the portal kept, More games works offline, and its worker answers for the sites below it. */
export function keepPortalOffline({ site, urlOf }: Pick<Shell, 'site' | 'urlOf'>): void {
  const portal = readDirectory(site.id, urlOf('./'))?.portal
  if (portal && isOnThisOrigin(portal)) keepOffline(`${portal}sw.js`)
}
