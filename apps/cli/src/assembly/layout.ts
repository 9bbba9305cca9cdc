import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { MATERIAL_GAMES } from '@lexicade/classroom/fit/by-game'
import { CONTENT_READER_FILE, type ContentReader } from '@lexicade/config/content-reader'
import { findBuiltSite, findBuiltSites, listGames, PORTAL, TEACHER } from '../built-sites.ts'
import { UsageError } from '../command.ts'
import { markRoot } from './html.ts'
import { addHosting, editDirectory } from './page-data.ts'
import { editPages, loadSite, type Site } from './site.ts'

/** A game's copy of the teachers' site is loaded as a site of its own, as it has its own worker. */
const NOT_OF_SITE = new RegExp(`^(?:${TEACHER}/|${CONTENT_READER_FILE}$)`)

/** The portal at the top, and each other site in a folder. The one at the top comes first. */
export function layOutAll(appsFolder: string): Site[] {
  return findBuiltSites(appsFolder)
    .flatMap(({ path, folder }) => {
      const site = loadSite(path || PORTAL, path && `${path}/`, folder, NOT_OF_SITE)
      const copy = join(folder, TEACHER)
      if (!existsSync(copy)) return site
      return [site, loadSite(TEACHER, `${site.path}${TEACHER}/`, copy, NOT_OF_SITE)]
    })
    .sort((a, b) => a.path.localeCompare(b.path))
}

/** One game at the top. It carries the teachers' site, to which its pupils hand in. */
export function layOutAlone(appsFolder: string, id: string): Site[] {
  const games = listGames(appsFolder)
  if (!games.includes(id)) {
    throw new UsageError(`"${id}" is not a game. --only takes one of ${games.join(', ')}.`)
  }
  const sites = [loadSite(id, '', findBuiltSite(appsFolder, id), NOT_OF_SITE)]
  if (MATERIAL_GAMES.includes(id)) {
    const copy = loadSite(TEACHER, `${TEACHER}/`, findBuiltSite(appsFolder, TEACHER), NOT_OF_SITE)
    editPages(copy, (html) => markRoot(html, 'data-embedded'))
    sites.push(copy)
  }
  for (const site of sites) {
    editDirectory(site, () => undefined)
    addHosting(site, { onlyGame: id })
  }
  return sites
}

/** By game, for those that have content of their own kind. */
export async function loadContentReaders(appsFolder: string): Promise<Map<string, ContentReader>> {
  const readers = new Map<string, ContentReader>()
  for (const id of listGames(appsFolder)) {
    const file = join(appsFolder, id, 'dist', CONTENT_READER_FILE)
    if (existsSync(file)) readers.set(id, (await import(pathToFileURL(file).href)).readContent)
  }
  return readers
}
