import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { listGames } from '@lexicade/config/site'
import type { Plugin } from 'vite'

const MODULE = 'virtual:games'

function writeModule(): string {
  const games = listGames(dirname(process.cwd()))
    .map((game) => ({ ...game, card: join(game.folder, 'pictures/card.webp') }))
    .filter(({ card }) => existsSync(card))
  const imports = games.map(({ card }, at) => `import card${at} from ${JSON.stringify(card)}`)
  const entries = games.map(
    ({ id, title }, at) => `{ ...${JSON.stringify({ id, title })}, picture: card${at} }`,
  )
  return [...imports, `export default [${entries.join()}]`].join('\n')
}

/** Gives the site each game's title and picture, from the workspace. */
export function gamesPlugin(): Plugin {
  return {
    name: 'teacher-games',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? writeModule() : undefined),
  }
}
