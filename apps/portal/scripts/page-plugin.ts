import { linksFrom } from '@lexicade/config/addresses'
import { readSite, TEACHER_ID } from '@lexicade/config/site'
import { h } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { Plugin } from 'vite'
import { Page } from '../src/page/page.tsx'
import { builtGames, listedGames } from './games.ts'

const portalFolder = process.cwd()

/** Renders the page into the HTML, with a card for every game in the workspace or in `games.json`. */
export function pagePlugins(): Plugin[] {
  const render: Plugin = {
    name: 'portal-page',
    transformIndexHtml: {
      // Before Vite looks for the pictures to bundle.
      order: 'pre',
      handler(html, { server }) {
        const games = [...builtGames(portalFolder, Boolean(server)), ...listedGames(portalFolder)]
        const { title: name } = readSite(portalFolder)
        const teacherUrl = linksFrom(portalFolder)[TEACHER_ID] ?? ''
        const page = renderToString(h(Page, { name, games, teacherUrl }))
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
