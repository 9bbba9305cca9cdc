import { createHash } from 'node:crypto'
import type { Site } from './site.ts'

export const WORKER_FILE = 'sw.js'

const ENTRY = /\{url:"([^"]+)",revision:(?:"(\w+)"|null)\}/g
const LIST = new RegExp(`\\[(?:${ENTRY.source},?)+\\]`)

/** The same as Workbox's, so that a file that has not changed is not downloaded again. */
export const revisionOf = (content: Buffer): string =>
  createHash('md5').update(content).digest('hex')

/** What a built worker keeps, by path. A file that is named after its content has no revision. */
export function readPrecache(worker: string): Map<string, string | undefined> {
  const entries = LIST.exec(worker)?.[0].matchAll(ENTRY) ?? []
  return new Map(Array.from(entries, ([, path = '', revision]) => [path, revision]))
}

/** Brings the worker's list up to date with the site's files. That change makes browsers update. */
export function updateWorker({ id, files, offline }: Site): void {
  const worker = files.get(WORKER_FILE)?.toString()
  if (worker === undefined) return
  const built = readPrecache(worker)
  if (built.size === 0) throw new Error(`The service worker of ${id} has no list of files.`)
  const entries = [...new Set([...built.keys(), ...offline])].flatMap((path) => {
    const content = files.get(path)
    if (!content) return []
    const revision = built.has(path) && !built.get(path) ? null : revisionOf(content)
    return `{url:"${path}",revision:${JSON.stringify(revision)}}`
  })
  files.set(WORKER_FILE, Buffer.from(worker.replace(LIST, () => `[${entries.join()}]`)))
}
