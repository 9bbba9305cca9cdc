import { GAMES, type Game } from '../games/games.ts'
import { isEmbedded, siteUrl } from '../navigation/sites.ts'

export interface ReachableGame extends Game {
  url: string
}

/** The page that leads pupils through several games. Their endings return to this same address. */
export const inTurnUrl = (): string => `${siteUrl('teacher')}play/`

/** WordWalk's copy of this site can only guess that the others are beside it, so it looks. */
async function isThere({ id, link, url }: ReachableGame): Promise<boolean> {
  if (!isEmbedded() || id === 'wordwalk' || !link.startsWith('.')) return true
  try {
    // Some hosts answer for any missing file with a page, which does not parse.
    const response = await fetch(`${url}manifest.webmanifest`)
    return response.ok && Boolean(await response.json())
  } catch {
    return false
  }
}

/** The games that this address can link to. WordWalk is always the first. */
export async function findReachableGames(): Promise<ReachableGame[]> {
  const addressed = GAMES.flatMap((game) => {
    const url = siteUrl(game.id)
    return url ? { ...game, url } : []
  })
  const found = await Promise.all(addressed.map(isThere))
  return addressed.filter((_, at) => found[at])
}
