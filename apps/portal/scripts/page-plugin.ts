import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { linksFrom } from '@lexicade/config/addresses'
import { readListedGames } from '@lexicade/config/directory-plugin'
import { listGames, readSite, TEACHER_ID } from '@lexicade/config/site'
import { h } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { Plugin } from 'vite'
import type { Game } from '../src/page/game-card.tsx'
import { Page } from '../src/page/page.tsx'

const portalFolder = process.cwd()
const linkTo = (id: string): string => linksFrom(portalFolder)[id] ?? ''

function builtGames(isServing: boolean): Game[] {
  return listGames(dirname(portalFolder)).map(({ folder, ...site }) => {
    const file = (path: string): string =>
      `${isServing ? `/@fs/${folder}` : `../${site.id}`}/${path}`
    const icon = file('public/icon.svg')
    // A new game has no picture until `pnpm pictures` has run.
    const hasPicture = existsSync(join(folder, 'pictures/card.webp'))
    const picture = hasPicture ? file('pictures/card.webp') : icon
    return { ...site, url: linkTo(site.id), icon, picture, isBuiltHere: true }
  })
}

function listedGames(): Game[] {
  return readListedGames(dirname(portalFolder)).map((game) => {
    if (game.picture && !existsSync(join(portalFolder, game.picture))) {
      throw new Error(`games.json: ${game.picture}, the picture of ${game.id}, is not there.`)
    }
    const picture = game.picture ? `./${game.picture}` : '/icon.svg'
    return { ...game, icon: picture, picture }
  })
}

/** Renders the page into the HTML, with a card for every game in the workspace or in `games.json`. */
export function pagePlugins(): Plugin[] {
  const render: Plugin = {
    name: 'portal-page',
    transformIndexHtml: {
      // Before Vite looks for the pictures to bundle.
      order: 'pre',
      handler(html, { server }) {
        const games = [...builtGames(Boolean(server)), ...listedGames()]
        const { title: name } = readSite(portalFolder)
        const page = renderToString(h(Page, { name, games, teacherUrl: linkTo(TEACHER_ID) }))
        return html.replace(/<!--.*-->/, () => page)
      },
    },
  }
  // The script moves Today to the top for a returning player, who should not see it jump there.
  const paintAfterScript: Plugin = {
    name: 'portal-first-paint',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace('<script type="module"', '$& blocking="render"'),
    },
  }
  return [render, paintAfterScript]
}
