import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { linksFrom } from '@lexicade/config/addresses'
import { listGames, TEACHER_ID } from '@lexicade/config/site'
import { h } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { Plugin } from 'vite'
import type { Game } from '../src/page/game-card.tsx'
import { Page } from '../src/page/page.tsx'

const linkTo = (id: string): string => linksFrom(process.cwd())[id] ?? ''

function findGames(isServing: boolean): Game[] {
  return listGames(dirname(process.cwd())).map(({ folder, ...site }) => {
    const file = (path: string): string =>
      `${isServing ? `/@fs/${folder}` : `../${site.id}`}/${path}`
    const hasPicture = existsSync(join(folder, 'pictures/card.webp'))
    return {
      ...site,
      url: linkTo(site.id),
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
        const page = renderToString(
          h(Page, { games: findGames(Boolean(server)), teacherUrl: linkTo(TEACHER_ID) }),
        )
        return html.replace(/<!--.*-->/, () => page)
      },
    },
  }
}
