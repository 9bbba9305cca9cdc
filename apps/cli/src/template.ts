/** The text of each file, by path. `{{id}}` and `{{title}}` stand for a game's own. */
export type Template = Readonly<Record<string, string>>

export const isGameId = (text: string): boolean => /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(text)

export const titleOf = (id: string): string =>
  id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase())

export function fillTemplate(template: Template, id: string, title: string): Map<string, string> {
  return new Map(
    Object.entries(template).map(([path, text]) => {
      const written = path.endsWith('.json') ? JSON.stringify(title).slice(1, -1) : title
      return [
        path,
        text.replace(/\{\{(id|title)\}\}/g, (_, name) => (name === 'id' ? id : written)),
      ]
    }),
  )
}
