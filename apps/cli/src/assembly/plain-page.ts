import { createHash } from 'node:crypto'
import type { Brand } from '../config/read-config.ts'
import { nameplateOf, styleOf } from './brand.ts'
import { escapeHtml } from './html.ts'
import PAGE_STYLE from './plain-page.css?raw'

interface PlainPage {
  title: string
  brand: Brand | undefined
  /** The way to the top of the whole. Without it, the page refers to no other file. */
  top?: string
  /** The typeface's addresses, by weight. */
  fonts?: Readonly<Record<string, string>>
  body: string
  script?: string
  /** Its script goes straight on to another page. */
  isPassing?: boolean
}

/** The typeface's Latin file of one weight, among a site's files. */
export const findFont = (paths: Iterable<string>, weight: number): string | undefined =>
  [...paths].find((path) => path.includes(`-latin-${weight}-normal`) && path.endsWith('.woff2'))

const hashOf = (code: string): string =>
  `'sha256-${createHash('sha256').update(code).digest('base64')}'`

/** A small page that needs no build. */
export function plainPage(page: PlainPage): string {
  const { title, brand, top, fonts = {}, body, script = '' } = page
  const faces = Object.entries(fonts).map(
    ([weight, url]) =>
      `@font-face { font-family: 'M PLUS Rounded 1c'; font-weight: ${weight}; font-display: swap; src: url(${url}); }`,
  )
  const style = [...faces, PAGE_STYLE, styleOf(brand ?? { colours: {} })]
    .join('')
    .replace(/\s+/g, ' ')
  const policy = `default-src 'self'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src 'self' data:; font-src 'self' data:; base-uri 'none'; form-action 'none'`
  const nameplate = brand && nameplateOf(top ? brand : { ...brand, logo: undefined }, top ?? '')
  return `<!doctype html>
<html lang="en" data-state="${page.isPassing ? 'loading' : 'ready'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(`${title} · ${brand?.name ?? 'Lexicade'}`)}</title>
<link rel="icon" href="${top ? `${top}icon.svg` : 'data:,'}">
${script && `<script>${script}</script>`}
<style>${style}</style>
</head>
<body><main>${nameplate ?? ''}${body}</main></body>
</html>
`
}

interface LinkCard {
  href: string
  title: string
  note?: string
  icon?: string
}

export function linkCards(cards: readonly LinkCard[]): string {
  const rows = cards.map(({ href, title, note = '', icon }) => {
    const picture = icon ? `<img src="${icon}" alt="" width="56" height="56">` : ''
    const text = `<span><bdi>${escapeHtml(title)}</bdi> <small>${escapeHtml(note)}</small></span>`
    return `<li><a href="${escapeHtml(href)}">${picture}${text}</a></li>`
  })
  return `<ul class="link-cards">${rows.join('\n')}</ul>`
}
