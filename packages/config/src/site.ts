import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import * as v from 'valibot'

const colourSchema = v.pipe(v.string(), v.hexColor())

const siteFileSchema = v.strictObject({
  /** Names the saves. By default it is the folder's name, which must then never change. */
  id: v.optional(v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]*$/))),
  title: v.string(),
  /** One line, for the portal's card and the social preview. */
  description: v.string(),
  /** The first paint: `ink` on `colour`. */
  colour: colourSchema,
  ink: colourSchema,
  /** The card's place on the portal. */
  order: v.optional(v.number(), 100),
  /** The portal then links to `#daily`, and shows whether today's is done. */
  hasDaily: v.optional(v.boolean(), false),
})

/** An app's `site.json`. */
export type SiteFile = v.InferOutput<typeof siteFileSchema> & { id: string; folder: string }

export const PORTAL_ID = 'portal'
export const TEACHER_ID = 'teacher'
/** The game that carries a copy of the teachers' site, at its older address. */
export const TEACHER_HOST_ID = 'wordwalk'

export function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'))
}

export function readSite(folder: string): SiteFile {
  const path = join(folder, 'site.json')
  const site = v.safeParse(siteFileSchema, readJson(path))
  if (!site.success) throw new Error(`${path} is not valid.\n${v.summarize(site.issues)}`)
  return { ...site.output, id: site.output.id ?? basename(folder), folder }
}

export function readVersion(folder: string): string {
  return v.parse(v.object({ version: v.string() }), readJson(join(folder, 'package.json'))).version
}

/** Every folder in `appsFolder` that has a `site.json`. */
export function listSiteIds(appsFolder: string): string[] {
  return readdirSync(appsFolder).filter((id) => existsSync(join(appsFolder, id, 'site.json')))
}

export function listGames(appsFolder: string): SiteFile[] {
  return listSiteIds(appsFolder)
    .filter((id) => id !== PORTAL_ID && id !== TEACHER_ID)
    .map((id) => readSite(join(appsFolder, id)))
    .toSorted((a, b) => a.order - b.order)
}
