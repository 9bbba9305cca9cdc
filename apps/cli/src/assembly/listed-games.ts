import { slugOf } from '../config/addresses.ts'
import type { ListedGame } from '../config/read-config.ts'
import { escapeHtml } from './html.ts'
import { editDirectory } from './page-data.ts'
import { addOffline, editPages, type Site } from './site.ts'

const CARD_TEMPLATE = /<template id="listed-card">([^]*?)<\/template>/
const LOOK = { colour: '#23283d', ink: '#ffffff', hasDaily: false }

/** Gives each game that is hosted elsewhere a card on the portal, and a place under More games. */
export function addListedGames(
  portal: Site,
  sites: readonly Site[],
  games: readonly ListedGame[],
): void {
  const cards = games.map(({ picture, ...game }, at): Record<string, string> => {
    const id = `listed-${at + 1}-${slugOf(game.title)}`
    const file = picture ? `${id}.${picture.extension}` : 'icon.svg'
    if (picture) addOffline(portal, file, picture.bytes)
    return { ...game, id, picture: file }
  })
  const fill = (card: string, values: Record<string, string>): string =>
    card.replace(/\{\{(\w+)\}\}/g, (_, name: string) => escapeHtml(values[name] ?? ''))
  editPages(portal, (html) =>
    html.replace(
      CARD_TEMPLATE,
      (template, card: string) => cards.map((values) => fill(card, values)).join('') + template,
    ),
  )
  const entries = cards.map(({ id, title, url }) => ({ id, title, url, ...LOOK }))
  for (const site of sites) {
    editDirectory(site, (directory) => ({ ...directory, games: [...directory.games, ...entries] }))
  }
}
