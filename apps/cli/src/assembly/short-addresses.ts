import { dataUrlOf } from '../config/picture.ts'
import type { Brand } from '../config/read-config.ts'
import type { PlacedItem } from './add-content.ts'
import { escapeHtml, insertBefore } from './html.ts'
import { findFont, linkCards, plainPage } from './plain-page.ts'
import { addOffline, editFiles, type Site } from './site.ts'

/** A folder of their own, so that no later game or file of ours can take a host's address. */
export const SHORT_FOLDER = 'go/'
const WEIGHTS = [500, 800]

interface ShortAddressOptions {
  brand: Brand
  /** By the id of a game. */
  titleOf(id: string): string
  /** What to add to a link to a folder, for a host that does not serve folders. */
  indexName: string
}

/** Some hosts show a folder's page without adding its slash, which its relative links need. */
const scriptFor = (next: string | undefined): string => `
if (!/\\/(index\\.html)?$/.test(location.pathname)) location.replace(location.pathname + '/')
${next ? `else location.replace(${JSON.stringify(next)})` : ''}`

/** A visit to the portal keeps its own files offline, and not a game's. */
const iconOf = ({ files }: Site): string =>
  dataUrlOf({ type: 'image/svg+xml', bytes: files.get('icon.svg') ?? Buffer.alloc(0) })

/** Writes `go/<address>/` for each item: it opens the game, or asks which. `go/` lists them all. */
export function addShortAddresses(
  home: Site,
  items: readonly PlacedItem[],
  { brand, titleOf, indexName }: ShortAddressOptions,
): void {
  if (items.length === 0) return
  const fontsFrom = (top: string): Record<string, string> =>
    Object.fromEntries(
      WEIGHTS.flatMap((weight) => {
        const file = findFont(home.files.keys(), weight)
        return file ? [[weight, top + file]] : []
      }),
    )

  function addPage(folder: string, top: string, title: string, body: string, next?: string): void {
    const heading = `<h1 dir="auto">${escapeHtml(title)}</h1>`
    const footer = `<p><a href="${top}${indexName}">Home page</a></p>`
    const page = plainPage({
      title,
      brand,
      top,
      fonts: fontsFrom(top),
      body: heading + body + footer,
      script: scriptFor(next),
      isPassing: Boolean(next),
    })
    addOffline(home, `${folder}index.html`, page)
  }

  for (const { address, title, note, fragment, games } of items) {
    const cards = games.map((game) => ({
      href: `../../${game.path}${indexName}${fragment}`,
      title: titleOf(game.id),
      icon: iconOf(game),
    }))
    const next = cards.length === 1 ? cards[0]?.href : undefined
    const lead = `<p>${escapeHtml(note)}. ${next ? 'Opening the game…' : 'Choose a game.'}</p>`
    addPage(`${SHORT_FOLDER}${address}/`, '../../', title, lead + linkCards(cards), next)
  }

  const listFrom = (folder: string): string =>
    linkCards(
      items.map(({ address, title, note }) => ({
        href: `${folder}${address}/${indexName}`,
        title,
        note: `${note} · ${SHORT_FOLDER}${address}`,
      })),
    )
  addPage(SHORT_FOLDER, '../', 'What will you play?', listFrom(''))

  const heading = `<h2>From <bdi>${escapeHtml(brand.name)}</bdi></h2>`
  const section = `<section class="host-content">${heading}${listFrom(SHORT_FOLDER)}</section>`
  editFiles(home, /^index\.html$/, (html) =>
    insertBefore(html, /<div class="tools"|<\/main>/, section),
  )
}
