import { listGames, type Game } from '../games/games.ts'
import { homeGame, isEmbedded, siteUrl } from '../navigation/sites.ts'

/** The page that leads pupils through several games, on the origin to which their endings return. */
export const inTurnUrl = (): string => siteUrl('teacher', './', 'play/') ?? ''

/** WordWalk's copy of this site can only guess that the others are beside it, so it looks. */
async function isThere({ id, url }: Game): Promise<boolean> {
  const isGuess = isEmbedded() && id !== homeGame() && new URL(url).origin === location.origin
  if (!isGuess) return true
  try {
    // Some hosts answer for any missing file with a page, which does not parse.
    const response = await fetch(`${url}manifest.webmanifest`)
    return response.ok && Boolean(await response.json())
  } catch {
    return false
  }
}

export async function findReachableGames(): Promise<Game[]> {
  const games = listGames()
  const found = await Promise.all(games.map(isThere))
  return games.filter((_, at) => found[at])
}
