import fs from 'node:fs'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import type { Ledger } from '../config/addresses.ts'
import { writeFiles } from '../write-files.ts'
import { readPrecache, revisionOf, WORKER_FILE } from './precache.ts'
import { filesIn, type Files, type Site } from './site.ts'

/** Lists the files that the last run wrote, one a line. Only those are ever replaced or removed. */
export const RECORD = '.lexicade-files'
const STATE = '.lexicade-state.json'
/** The files in whose place a host may put their own. */
const REPLACEABLE = /(?:^|\/)(?:icon(?:-\d+)?\.(?:svg|png)|social\.jpg|404\.html)$/

/** The social previews of version 1.0, which wrote their revisions nowhere. */
const RELEASED_PREVIEWS = new Set([
  'a2616ed982f454d11a295b6ed56a492e',
  '024673c70057cbed9ebfba96fa30ad8c',
  '4f13feb051fc62f864ad74d87da61df2',
  'b889e594f0f3ea06bc062fa4203a3b13',
  'fda16dd928dfc443e25f37dc98862296',
])

const stateSchema = v.object({
  /** Of each replaceable file, as it was written. */
  revisions: v.record(v.string(), v.string()),
  addresses: v.record(v.string(), v.object({ base: v.string(), parts: v.array(v.string()) })),
})

/** The folder to write to, as the last run left it. */
export interface Target extends v.InferOutput<typeof stateSchema> {
  folder: string
  present: Set<string>
  /** Those of the present files that are lexicade's to replace or remove. */
  own: Set<string>
}

function readState(folder: string, present: Set<string>): v.InferOutput<typeof stateSchema> {
  const read = (file: string): string => fs.readFileSync(join(folder, file), 'utf8')
  try {
    if (present.has(STATE)) return v.parse(stateSchema, JSON.parse(read(STATE)))
  } catch {
    throw new Error(`${join(folder, STATE)} is damaged. Restore it, or delete it.`)
  }
  // Older versions kept no state, but their workers hold the revisions of their icons.
  const revisions: Record<string, string> = {}
  for (const worker of [...present].filter((file) => `/${file}`.endsWith(`/${WORKER_FILE}`))) {
    for (const [path, revision] of readPrecache(read(worker))) {
      if (revision) revisions[worker.slice(0, -WORKER_FILE.length) + path] = revision
    }
  }
  return { revisions, addresses: {} }
}

export function readTarget(folder: string): Target {
  const stats = fs.statSync(folder, { throwIfNoEntry: false })
  if (stats && !stats.isDirectory()) throw new Error(`${folder} is a file, not a folder.`)
  if (!stats || fs.readdirSync(folder).length === 0) {
    return { folder, present: new Set(), own: new Set(), revisions: {}, addresses: {} }
  }
  if (!fs.existsSync(join(folder, RECORD))) {
    throw new Error(`${folder} is not empty, and lexicade did not write it. Choose a new folder.`)
  }
  const present = new Set(filesIn(folder))
  const state = readState(folder, present)
  // A file that is not known to be ours is the host's.
  function isReplaced(file: string): boolean {
    if (!REPLACEABLE.test(file)) return false
    const revision = revisionOf(fs.readFileSync(join(folder, file)))
    return revision !== state.revisions[file] && !RELEASED_PREVIEWS.has(revision)
  }
  const recorded = fs.readFileSync(join(folder, RECORD), 'utf8').split(/\r?\n/)
  const own = new Set(recorded.filter((file) => present.has(file) && !isReplaced(file)))
  return { folder, present, own, ...state }
}

/**
 * Puts the host's own icons in the sites, for their workers to keep, and gives their paths. One that
 * equals ours is ours again, so that it is updated from now on.
 */
export function adoptHostsFiles(
  sites: readonly Site[],
  { folder, present, own }: Target,
): string[] {
  return sites.flatMap(({ path, files }) =>
    [...files].flatMap(([name, ours]) => {
      const file = path + name
      if (!REPLACEABLE.test(file) || !present.has(file) || own.has(file)) return []
      const theirs = fs.readFileSync(join(folder, file))
      if (theirs.equals(ours)) own.add(file)
      else files.set(name, theirs)
      return own.has(file) ? [] : file
    }),
  )
}

function assertRoom({ folder, present, own }: Target, files: Files): void {
  for (const file of files.keys()) {
    // A host's file may also stand where a folder of ours would go.
    for (let path = file; path !== '.'; path = dirname(path)) {
      if (present.has(path) && !own.has(path)) {
        throw new Error(`lexicade did not write ${join(folder, path)}. Move it away first.`)
      }
    }
  }
}

/** A folder that is left empty would answer "forbidden", and not with the page for a wrong address. */
function removeFile(folder: string, file: string): void {
  fs.rmSync(join(folder, file))
  for (let parent = dirname(file); parent !== '.'; parent = dirname(parent)) {
    if (fs.readdirSync(join(folder, parent)).length > 0) return
    fs.rmdirSync(join(folder, parent))
  }
}

export function writeTarget(target: Target, files: Files, addresses: Ledger): void {
  const { folder, own } = target
  assertRoom(target, files)
  const revisions = [...files]
    .filter(([file]) => REPLACEABLE.test(file))
    .map(([file, content]) => [file, revisionOf(content)])

  for (const file of own) removeFile(folder, file)
  // Written first, so that an interrupted run can be run again.
  writeFiles(folder, [
    [RECORD, [...files.keys()].join('\n')],
    [STATE, JSON.stringify({ revisions: Object.fromEntries(revisions), addresses })],
    ...files,
  ])
}
