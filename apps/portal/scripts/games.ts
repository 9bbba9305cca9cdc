import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { linksFrom } from '@lexicade/config/addresses'
import { readListedGames } from '@lexicade/config/directory-plugin'
import { listGames } from '@lexicade/config/site'
import type { Game } from '../src/page/game-card.tsx'

/** The games of the workspace. */
export function builtGames(portalFolder: string, isServing: boolean): Game[] {
  const links = linksFrom(portalFolder)
  return listGames(dirname(portalFolder)).map(({ folder, ...site }) => {
    const file = (path: string): string =>
      `${isServing ? `/@fs/${folder}` : `../${site.id}`}/${path}`
    const icon = file('public/icon.svg')
    // A new game has no picture until `pnpm pictures` has run.
    const hasPicture = existsSync(join(folder, 'pictures/card.webp'))
    const picture = hasPicture ? file('pictures/card.webp') : icon
    return { ...site, url: links[site.id] ?? '', icon, picture, isBuiltHere: true }
  })
}

/** The games of `games.json`. */
export function listedGames(portalFolder: string): Game[] {
  return readListedGames(dirname(portalFolder)).map((game) => {
    if (game.picture && !existsSync(join(portalFolder, game.picture))) {
      throw new Error(`games.json: ${game.picture}, the picture of ${game.id}, is not there.`)
    }
    const picture = game.picture ? `./${game.picture}` : '/icon.svg'
    return { ...game, icon: picture, picture }
  })
}
