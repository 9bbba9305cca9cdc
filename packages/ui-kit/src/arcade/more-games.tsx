import type { VNode } from 'preact'
import { LinkButton } from '../controls/button.tsx'
import { homeIcon } from '../controls/icons.ts'
import { useShell } from '../shell/context.ts'
import { readDirectory } from './directory.ts'
import './more-games.css'

/** A game that stands alone has no portal. */
function usePortal(): string | undefined {
  const { site, urlOf } = useShell()
  const portal = readDirectory(site.id, urlOf('./'))?.portal ?? site.portalUrl
  return portal ? urlOf(portal) : undefined
}

/** The way to the portal, in a menu. */
export function MoreGamesButton(): VNode | null {
  const portal = usePortal()
  if (!portal) return null
  return (
    <LinkButton icon={homeIcon} href={portal}>
      More games
    </LinkButton>
  )
}

/** The way to the portal, beside Mute and Settings. A phone has no room for it. */
export function HomeButton(): VNode | null {
  const portal = usePortal()
  if (!portal) return null
  return (
    <LinkButton class="lx-button-round lx-home" icon={homeIcon} href={portal}>
      <span class="visually-hidden">All games</span>
    </LinkButton>
  )
}
