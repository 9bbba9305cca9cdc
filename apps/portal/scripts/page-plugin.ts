import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { linkBetween, readAddresses } from '@lexicade/config/addresses'
import { listGames, PORTAL_ID } from '@lexicade/config/site'
import { h } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { Plugin } from 'vite'
import type { Game } from '../src/page/game-card.tsx'
import { Page } from '../src/page/page.tsx'

function findGames(isServing: boolean): Game[] {
  const appsFolder = dirname(process.cwd())
  const addresses = readAddresses(appsFolder)
  return listGames(appsFolder).map(({ folder, ...site }) => {
    const file = (path: string): string =>
      `${isServing ? `/@fs/${folder}` : `../${site.id}`}/${path}`
    const hasPicture = existsSync(join(folder, 'pictures/card.webp'))
    return {
      ...site,
      url: linkBetween(addresses, PORTAL_ID, site.id),
      icon: file('public/icon.svg'),
      picture: hasPicture ? file('pictures/card.webp') : undefined,
    }
  })
}

/** Renders the page into the HTML, with a card for every game in the workspace. */
export function pagePlugin(): Plugin {
  return {
    name: 'portal-page',
    transformIndexHtml: {
      // Before Vite looks for the pictures to bundle.
      order: 'pre',
      handler(html, { server }) {
        const page = renderToString(h(Page, { games: findGames(Boolean(server)) }))
        return html.replace(/<!--.*-->/, () => page)
      },
    },
  }
}
