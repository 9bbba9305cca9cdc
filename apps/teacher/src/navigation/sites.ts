import { readHosting } from '@lexicade/classroom/hosting'
import { withIndex } from '@lexicade/ui-kit/links'

/** Each site's address by its id: absolute, or relative to a site that sits beside the games. */
declare const SITE_LINKS: Readonly<Record<string, string>>

/** The game that carries a copy of this site, in its `teacher/` folder. */
const HOST_GAME = 'wordwalk'

export const isEmbedded = (): boolean => 'embedded' in document.documentElement.dataset

/** The game that this copy is in, or that every layout of the whole has. */
export const homeGame = (): string => readHosting().onlyGame ?? HOST_GAME

function folderOf(id: string, up: string): URL | undefined {
  const top = new URL(isEmbedded() ? `${up}../` : up, location.href)
  if (isEmbedded() && id === homeGame()) return top
  if (readHosting().onlyGame) return id === 'teacher' ? new URL(up, location.href) : undefined
  const link = SITE_LINKS[id]
  const isAlone = isEmbedded() && link?.startsWith('.') && !top.pathname.endsWith(`/${HOST_GAME}/`)
  return link && !isAlone ? new URL(link, top) : undefined
}

/**
 * The address of another site's `page`; `undefined` in the copy of a game that is hosted alone. `up`
 * is the way from this page to the top of this site.
 */
export function siteUrl(id: string, up = './', page = ''): string | undefined {
  const folder = folderOf(id, up)
  return folder && withIndex(folder.href + page)
}

/** Where every layout can play a list. */
export const playUrl = (fragment = ''): string => `${siteUrl(homeGame())}${fragment}`

/** This site's other address, when that is on another origin and so has storage of its own. */
export function otherAddress(): { url: string; isNewer: boolean } | undefined {
  if (readHosting().onlyGame) return undefined
  const embeddedUrl = `${SITE_LINKS[HOST_GAME]}teacher/`
  const url = isEmbedded() ? SITE_LINKS.teacher : embeddedUrl
  if (!url || url.startsWith('.') || SITE_LINKS.teacher === embeddedUrl) return undefined
  return new URL(url).origin === location.origin ? undefined : { url, isNewer: isEmbedded() }
}
