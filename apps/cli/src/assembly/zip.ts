import { zipSync } from 'fflate'
import { markRoot } from './html.ts'
import { readPrecache, updateWorker, WORKER_FILE } from './precache.ts'
import { allFiles, editJson, editPages, type Site } from './site.ts'

/** itch.io's limit. Its others, of 500 MB and of 240 characters in a path, are far off. */
const MAX_FILES = 1000
const PICTURE = /^pictures\/((.).*)\.svg$/

/**
 * The pictures of words alone are past the limit, so those with one initial share a sheet. It shows
 * the picture that the fragment of its address names.
 */
function packPictures({ files, offline }: Site): void {
  const precached = readPrecache(files.get(WORKER_FILE)?.toString() ?? '')
  const sheets = new Map<string, string>()
  for (const [path, content] of files) {
    const [, name, initial] = PICTURE.exec(path) ?? []
    if (!name) continue
    const sheet = `pictures/${initial}.svg`
    const picture = content.toString().replace(/<svg( xmlns="[^"]*")?/, `<svg id="${name}"`)
    sheets.set(sheet, (sheets.get(sheet) ?? '') + picture)
    if (offline.has(path) || precached.has(path)) offline.add(sheet)
    files.delete(path)
  }
  for (const [path, pictures] of sheets) {
    const start =
      '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 256 256">'
    const style = '<style>:root > svg:not(:target) { display: none }</style>'
    files.set(path, Buffer.from(`${start}${style}${pictures}</svg>`))
  }
}

/** For itch.io, which limits the count of files, and serves no page at a folder's address. */
export function writeZip(sites: readonly Site[]): Uint8Array {
  for (const site of sites) {
    packPictures(site)
    editPages(site, (html) => markRoot(html, 'data-zip'))
    editJson<object>(site, /\.webmanifest$/, (manifest) => ({
      ...manifest,
      start_url: './index.html',
    }))
    updateWorker(site)
  }
  const files = allFiles(sites)
  if (files.size > MAX_FILES) {
    throw new Error(`The zip would hold ${files.size} files, and itch.io takes ${MAX_FILES}.`)
  }
  return zipSync(Object.fromEntries(files))
}
