import type { VNode } from 'preact'
import { LinkButton } from '../controls/button.tsx'
import { homeIcon } from '../controls/icons.ts'
import { useShell } from '../shell/context.ts'
import { readDirectory } from './directory.ts'

/** The way to the portal. A game that stands alone has none. */
export function MoreGamesButton(): VNode | null {
  const { site, urlOf } = useShell()
  const portal = readDirectory(site.id, urlOf('./'))?.portal ?? site.portalUrl
  if (!portal) return null
  return (
    <LinkButton icon={homeIcon} href={urlOf(portal)}>
      More games
    </LinkButton>
  )
}
