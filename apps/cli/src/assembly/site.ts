import { readdirSync, readFileSync } from 'node:fs'
import { join, posix, relative, sep } from 'node:path'

/** By path, with forward slashes on every system. */
export type Files = Map<string, Buffer>

/** A built site in memory, so that all is known to be right before anything is written. */
export interface Site {
  id: string
  /** The way to it from the top of the whole: empty, or ending in a slash. */
  path: string
  files: Files
  /** What its service worker must keep, beyond what it was built to. */
  offline: Set<string>
}

/** Paths from `folder`. Links are not followed. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).split(sep).join('/'))
}

export function loadSite(id: string, path: string, folder: string, skip?: RegExp): Site {
  const names = filesIn(folder).filter((name) => !skip?.test(name))
  const files = new Map(names.map((name) => [name, readFileSync(join(folder, name))]))
  return { id, path, files, offline: new Set() }
}

export function addOffline(site: Site, path: string, content: string | Buffer): void {
  site.files.set(path, Buffer.from(content))
  site.offline.add(path)
}

/** `top` is the way from the file to the top of its site. */
export function editFiles(
  { files }: Site,
  which: RegExp,
  edit: (text: string, top: string) => string,
): void {
  for (const [path, content] of files) {
    if (!which.test(path)) continue
    const top = `${posix.relative(posix.dirname(path), '.') || '.'}/`
    files.set(path, Buffer.from(edit(content.toString(), top)))
  }
}

export function editPages(site: Site, edit: (html: string, top: string) => string): void {
  editFiles(site, /\.html$/, edit)
}

export function editJson<Data>(site: Site, which: RegExp, edit: (data: Data) => Data): void {
  editFiles(site, which, (text) => JSON.stringify(edit(JSON.parse(text))))
}

export function allFiles(sites: readonly Site[]): Files {
  return new Map(
    sites.flatMap(({ path, files }) => Array.from(files, ([name, data]) => [path + name, data])),
  )
}
