const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"' }

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

/** For what our own build wrote, which uses no other entities. */
const unescapeHtml = (html: string): string =>
  html.replace(/&(?:#(\d+)|(amp|lt|gt|quot));/g, (_, code?: string, name?: string) =>
    code ? String.fromCharCode(Number(code)) : (ENTITIES[name ?? ''] ?? ''),
  )

/** Unlike a plain `replace`, this gives `$` in a host's text no meaning. */
export const insertBefore = (html: string, place: string | RegExp, addition: string): string =>
  html.replace(place, (found) => addition + found)

export const markRoot = (html: string, attribute: string): string =>
  html.replace('<html', `<html ${attribute}`)

/** Changes a page's `<meta>` of JSON. `edit` gets and gives `undefined` for no such tag. */
export function editMeta<Data>(
  html: string,
  name: string,
  edit: (data: Data | undefined) => Data | undefined,
): string {
  const pattern = new RegExp(`<meta name="${name}" content="([^"]*)">`)
  const content = pattern.exec(html)?.[1]
  const data = edit(content && JSON.parse(unescapeHtml(content)))
  const tag = data ? `<meta name="${name}" content="${escapeHtml(JSON.stringify(data))}">` : ''
  return content ? html.replace(pattern, () => tag) : insertBefore(html, '</head>', tag)
}
