/** Each site's address by its id: absolute, or relative to a site that sits beside the games. */
declare const SITE_LINKS: Readonly<Record<string, string>>

/** The game that carries a copy of this site, in its `teacher/` folder. */
const HOST_GAME = 'wordwalk'

export const isEmbedded = (): boolean => 'embedded' in document.documentElement.dataset

/**
 * Another site's address; `undefined` in the copy of a WordWalk that is hosted alone. `up` is the way
 * from this page to the top of this site.
 */
export function siteUrl(id: string, up = './'): string | undefined {
  const top = new URL(isEmbedded() ? `${up}../` : up, location.href)
  if (isEmbedded() && id === HOST_GAME) return top.href
  const link = SITE_LINKS[id]
  const isAlone = isEmbedded() && link?.startsWith('.') && !top.pathname.endsWith(`/${HOST_GAME}/`)
  return link && !isAlone ? new URL(link, top).href : undefined
}

/** Where every layout can play a list or a lesson. */
export const playUrl = (fragment = ''): string => `${siteUrl(HOST_GAME)}${fragment}`

/** This site's other address, when that is on another origin and so has storage of its own. */
export function otherAddress(): { url: string; isNewer: boolean } | undefined {
  const embeddedUrl = `${SITE_LINKS[HOST_GAME]}teacher/`
  const url = isEmbedded() ? SITE_LINKS.teacher : embeddedUrl
  if (!url || url.startsWith('.') || SITE_LINKS.teacher === embeddedUrl) return undefined
  return new URL(url).origin === location.origin ? undefined : { url, isNewer: isEmbedded() }
}
