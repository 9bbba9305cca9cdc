import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import type { Plugin } from 'vite'
import { linksFrom } from './addresses.ts'
import { listGames, listSiteIds, PORTAL_ID, readJson, readSite, type SiteFile } from './site.ts'

const LISTED_FILE = 'games.json'

const listedGameSchema = v.strictObject({
  /** The `<app>` in its saves' keys, which matters if it shares the portal's origin. */
  id: v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]*$/, 'Use small letters, digits and hyphens.')),
  title: v.pipe(v.string(), v.nonEmpty()),
  description: v.string(),
  url: v.pipe(
    v.string(),
    v.regex(/^(?:https?:\/\/[^\s/]|\/(?!\/))/, 'An address starts with https://, http:// or /.'),
  ),
  /** A file in the portal's folder. A picture at the game's address would be an outside request. */
  picture: v.optional(v.pipe(v.string(), v.regex(/^[\w.][^:]*$/, 'Name a file, not an address.'))),
  hasDaily: v.optional(v.boolean(), false),
})

export type ListedGame = v.InferOutput<typeof listedGameSchema>

/** The games that are built elsewhere, and that the portal's `games.json` lists by address. */
export function readListedGames(appsFolder: string): ListedGame[] {
  const path = join(appsFolder, PORTAL_ID, LISTED_FILE)
  const listed = v.safeParse(v.array(listedGameSchema), existsSync(path) ? readJson(path) : [])
  if (!listed.success) throw new Error(`${path} is not valid.\n${v.summarize(listed.issues)}`)
  const ids = [...listSiteIds(appsFolder), ...listed.output.map(({ id }) => id)]
  const repeated = ids.find((id, at) => ids.indexOf(id) < at)
  if (repeated) throw new Error(`${path} is not valid. Two sites have the id "${repeated}".`)
  return listed.output
}

/** Tells each page where the portal and the other games are. The kit's `readDirectory` reads it. */
export function directoryPlugin(site: SiteFile): Plugin {
  const appsFolder = dirname(site.folder)
  return {
    name: 'lexicade:directory',
    transformIndexHtml() {
      if (!existsSync(join(appsFolder, PORTAL_ID, 'site.json'))) return []
      const links = linksFrom(site.folder)
      const built = listGames(appsFolder).map((game) => ({ ...game, url: links[game.id] }))
      const games = [...built, ...readListedGames(appsFolder)].map(
        ({ id, title, url, hasDaily }) => ({ id, title, url, hasDaily }),
      )
      const { title: name } = readSite(join(appsFolder, PORTAL_ID))
      const content = JSON.stringify({ name, portal: links[PORTAL_ID], games })
      return [{ tag: 'meta', attrs: { name: 'lexicade-directory', content }, injectTo: 'head' }]
    },
  }
}
