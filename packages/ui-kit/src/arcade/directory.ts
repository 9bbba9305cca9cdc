export interface DirectoryGame {
  id: string
  title: string
  url: string
  hasDaily: boolean
}

/** The portal and the games that a site is published with. Every address is absolute. */
export interface Directory {
  name: string
  portal: string
  games: readonly DirectoryGame[]
}

/**
 * What the build wrote into the page, or `undefined` for a game that stands alone. `top` is the
 * address of the top of this site.
 */
export function readDirectory(siteId: string, top: string): Directory | undefined {
  const tag = document.querySelector<HTMLMetaElement>('meta[name=lexicade-directory]')
  const { dataset } = document.documentElement
  // A package, and a copy that is carried inside another site, are away from their own folders.
  if (!tag || 'scorm' in dataset || 'embedded' in dataset) return undefined
  const { name, portal, games }: Directory = JSON.parse(tag.content)
  const resolve = (url: string): string => new URL(url, top).href
  // A folder that has been moved or renamed no longer sits beside the others.
  if (portal === '../' && resolve(`../${siteId}/`) !== top) return undefined
  return {
    name,
    portal: resolve(portal),
    games: games.map((game) => ({ ...game, url: resolve(game.url) })),
  }
}

/** Only a site on this origin shares its storage and its offline files. */
export const isOnThisOrigin = (url: string): boolean => new URL(url).origin === location.origin
