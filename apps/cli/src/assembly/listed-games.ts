import { slugOf } from '../config/addresses.ts'
import type { ListedGame } from '../config/read-config.ts'
import { escapeHtml } from './html.ts'
import { editDirectory } from './page-data.ts'
import { addOffline, editPages, type Site } from './site.ts'

const CARD_TEMPLATE = /<template id="listed-card">([^]*?)<\/template>/

const initialTile = ([initial = '']: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 60"><path fill="#bfa8f7" d="M0 0h96v60H0z"/><g transform="rotate(-6 48 30)"><rect x="32" y="14" width="32" height="32" rx="7" fill="#ffc94a"/><text x="48" y="38" text-anchor="middle" font-family="sans-serif" font-size="22" font-weight="800" fill="#23283d">${escapeHtml(initial.toUpperCase())}</text></g></svg>`

/** Gives each game that is hosted elsewhere a card on the portal, and a place in the directory. */
export function addListedGames(
  portal: Site,
  sites: readonly Site[],
  games: readonly ListedGame[],
): void {
  const cards = games.map(({ picture, ...game }, at): Record<string, string> => {
    const id = `listed-${at + 1}-${slugOf(game.title)}`
    const file = `${id}.${picture?.extension ?? 'svg'}`
    addOffline(portal, file, picture?.bytes ?? initialTile(game.title))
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
  const entries = cards.map(({ id, title, url }) => ({ id, title, url, hasDaily: false }))
  for (const site of sites) {
    editDirectory(site, (directory) => ({ ...directory, games: [...directory.games, ...entries] }))
  }
}
