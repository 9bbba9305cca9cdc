import fs from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { countOf } from '@lexicade/engine-core/wording'
import { findBuiltSites, type BuiltSite } from '../built-sites.ts'
import { onlyArgument, type Command } from '../command.ts'

/** Lists the files that the last run wrote, one a line. Only those are ever replaced or removed. */
const RECORD = '.lexicade-files'

/** Paths from `folder`, with forward slashes on every system. Links are not followed. */
function filesIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).split(sep).join('/'))
}

/** Each file of the whole site, with the path to copy it from. */
function planCopies(sites: readonly BuiltSite[]): Map<string, string> {
  return new Map(
    sites.flatMap(({ path, folder }) =>
      filesIn(folder).map((file) => [path ? `${path}/${file}` : file, join(folder, file)]),
    ),
  )
}

function ownFiles(target: string, planned: ReadonlyMap<string, string>): string[] {
  if (!fs.existsSync(target)) return []
  if (!fs.statSync(target).isDirectory()) throw new Error(`${target} is a file, not a folder.`)
  if (fs.readdirSync(target).length === 0) return []
  if (!fs.existsSync(join(target, RECORD))) {
    throw new Error(`${target} is not empty, and lexicade did not write it. Choose a new folder.`)
  }
  const recorded = new Set(fs.readFileSync(join(target, RECORD), 'utf8').split(/\r?\n/))
  const present = filesIn(target)
  const foreign = present.find((file) => planned.has(file) && !recorded.has(file))
  if (foreign)
    throw new Error(`lexicade did not write ${join(target, foreign)}. Move it away first.`)
  return present.filter((file) => recorded.has(file))
}

export const assemble: Command = {
  usage: 'assemble DIR',
  summary:
    'Writes the portal to DIR and each other site to a folder in it, ready for any static host.',
  async run(args, { print, appsFolder }) {
    const { positionals } = parseArgs({ args, allowPositionals: true })
    const target = resolve(onlyArgument(positionals, 'folder'))
    const planned = planCopies(findBuiltSites(appsFolder))
    for (const file of ownFiles(target, planned)) fs.rmSync(join(target, file))
    fs.mkdirSync(target, { recursive: true })
    // Written first, so that an interrupted run can be run again.
    fs.writeFileSync(join(target, RECORD), [...planned.keys()].join('\n'))
    for (const [file, source] of planned) {
      fs.mkdirSync(dirname(join(target, file)), { recursive: true })
      fs.copyFileSync(source, join(target, file))
    }
    print(`Wrote ${countOf(planned.size, 'file')} to ${target}`)
  },
}
