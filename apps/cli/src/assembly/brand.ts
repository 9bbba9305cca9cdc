import { FILE_LIST } from '@lexicade/classroom/package-files'
import { PORTAL } from '../built-sites.ts'
import type { Swatch } from '../config/colours.ts'
import { dataUrlOf, type Picture } from '../config/picture.ts'
import type { Brand } from '../config/read-config.ts'
import { escapeHtml, insertBefore } from './html.ts'
import { addHosting, editDirectory } from './page-data.ts'
import { addOffline, editJson, editPages, type Site } from './site.ts'
import BRAND_STYLE from './brand.css?raw'

const OUR_NAME = 'Lexicade'
/** A host's colour may be as dark as the panel or the scene behind a button. */
const RIM = `:is(.lx-button-primary, .button-primary):not(:focus-within) { outline: 2px solid #fff6; outline-offset: -2px; }\n`
const STYLE_FILE = 'brand.css'

const logoFileOf = ({ logo }: Brand): string | undefined => logo && `logo.${logo.extension}`

/** The logo and the name side by side. `top` is the way from the page to the top of its site. */
export function nameplateOf(brand: Brand, top: string): string {
  const logo = brand.logo ? `<img src="${top}${logoFileOf(brand)}" alt="">` : ''
  return `<b class="nameplate">${logo}<bdi>${escapeHtml(brand.name)}</bdi></b>`
}

/** A game keeps its own scene and panels, and takes the host's colour on its main buttons. */
export function styleOf({ colours }: Pick<Brand, 'colours'>): string {
  const { primary = colours.accent ?? colours.background, accent = colours.primary } = colours
  const rule = (selector: string, names: [string, string], swatch?: Swatch): string =>
    swatch ? `${selector} { ${names[0]}: ${swatch.colour}; ${names[1]}: ${swatch.ink}; }\n` : ''
  return (
    BRAND_STYLE +
    rule(':root', ['--brand', '--on-brand'], primary) +
    rule(':root', ['--page', '--page-ink'], colours.background) +
    rule('.lx-button-primary, .button-primary', ['--accent', '--on-accent'], accent) +
    (accent ? RIM : '')
  )
}

function titled(title: string, name: string): string {
  return title.includes(OUR_NAME) ? title.replace(OUR_NAME, () => name) : `${title} · ${name}`
}

function brandPage(html: string, brand: Brand, top: string): string {
  const name = escapeHtml(brand.name)
  const nameplate = nameplateOf(brand, top)
  const branded = html
    .replace(/(?<=<title>|"og:title" content=")[^<"]*/g, (title) => titled(title, name))
    .replace(
      /<h1 [^>]*data-brand="wordmark"[^]*?<\/h1>/,
      () => `<h1 class="host">${nameplate}</h1>`,
    )
    .replace(/(?<=<div id="splash">\s*)<h1>(.*)<\/h1>/, (heading, title: string) =>
      title === OUR_NAME ? `<h1>${nameplate}</h1>` : nameplate + heading,
    )
  return insertBefore(branded, '</head>', `<link rel="stylesheet" href="${top}${STYLE_FILE}">`)
}

const iconOf = (logo: Picture): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="12" fill="#fff"/><image x="4" y="4" width="56" height="56" href="${dataUrlOf(logo)}"/></svg>`

export function applyBrand(site: Site, brand: Brand): void {
  const { name, logo } = brand
  const logoFile = logoFileOf(brand)
  addOffline(site, STYLE_FILE, styleOf(brand))
  if (logo && logoFile) addOffline(site, logoFile, logo.bytes)
  if (logo && site.id === PORTAL) addOffline(site, 'icon.svg', iconOf(logo))

  editPages(site, (html, top) => brandPage(html, brand, top))
  editDirectory(site, (directory) => ({ ...directory, name }))
  addHosting(site, { name, logo: logoFile })
  editJson<{ name?: string; short_name?: string }>(site, /\.webmanifest$/, (manifest) => ({
    ...manifest,
    name: titled(manifest.name ?? OUR_NAME, name),
    short_name: manifest.short_name?.replace(OUR_NAME, () => name),
  }))
  // A SCORM package is made from the same page, and needs what it links to.
  editJson<string[]>(site, new RegExp(`^${FILE_LIST}$`), (paths) =>
    paths.concat(STYLE_FILE, logoFile ?? []),
  )
}
