import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { countOf } from '@lexicade/engine-core/wording'
import { addContent, type PlacedItem } from '../assembly/add-content.ts'
import { applyBrand } from '../assembly/brand.ts'
import { layOutAll, layOutAlone, loadContentReaders } from '../assembly/layout.ts'
import { addListedGames } from '../assembly/listed-games.ts'
import { NOT_FOUND_FILE, notFoundPage } from '../assembly/not-found.ts'
import { updateWorker } from '../assembly/precache.ts'
import { addShortAddresses, SHORT_FOLDER } from '../assembly/short-addresses.ts'
import { allFiles, type Site } from '../assembly/site.ts'
import { adoptHostsFiles, readTarget, writeTarget, type Target } from '../assembly/target.ts'
import { writeZip } from '../assembly/zip.ts'
import { PORTAL, readTitle } from '../built-sites.ts'
import { onlyArgument, UsageError, type Command, type Context } from '../command.ts'
import { assignAddresses, type Item } from '../config/addresses.ts'
import { readConfig, type HostConfig } from '../config/read-config.ts'

const OPTIONS = {
  only: { type: 'string' },
  config: { type: 'string' },
  zip: { type: 'boolean' },
} as const

const isZipName = (name: string): boolean => /\.zip$/i.test(name)

/** `--zip` may be followed by the zip's name. By default that is the folder's. */
function findOutputs(names: string[], wantsZip: boolean): { folder?: string; zip?: string } {
  if (!wantsZip) return { folder: resolve(onlyArgument(names, 'folder')) }
  const name = names.findLast(isZipName)
  const others = names.filter((each) => each !== name)
  const folder = name && others.length === 0 ? undefined : resolve(onlyArgument(others, 'folder'))
  const zip = resolve(name ?? `${folder}.zip`)
  if (statSync(zip, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${zip} is a folder, not a file.`)
  }
  return { folder, zip }
}

interface Plan {
  only: string | undefined
  config: HostConfig | undefined
  items: readonly Item[]
  target: Target | undefined
}

/** The sites in memory, as they are to be served. */
async function compose(
  { only, config, items, target }: Plan,
  { appsFolder, warn }: Context,
  indexName: string,
): Promise<{ sites: Site[]; placed: PlacedItem[]; kept: string[] }> {
  const sites = only === undefined ? layOutAll(appsFolder) : layOutAlone(appsFolder, only)
  const home = sites[0] as Site
  const placed = await addContent(sites, items, warn)
  if (config) {
    for (const site of sites) applyBrand(site, config)
    if (home.id === PORTAL) addListedGames(home, sites, config.games)
    else if (config.games.length > 0) warn('"games" was not used, as there is no portal.')
    const titleOf = (id: string): string => readTitle(appsFolder, id)
    addShortAddresses(home, placed, { brand: config, titleOf, indexName })
  }
  home.files.set(NOT_FOUND_FILE, Buffer.from(notFoundPage(home.files, config)))
  return { sites, placed, kept: target ? adoptHostsFiles(sites, target) : [] }
}

function reportAddresses(placed: PlacedItem[], context: Context): void {
  const width = Math.max(...placed.map(({ address }) => address.length))
  for (const { address, title, note, games } of placed) {
    const where = games.map(({ id }) => id).join(', ')
    context.print(`${SHORT_FOLDER}${`${address}/`.padEnd(width + 1)}  ${title} (${note}; ${where})`)
  }
}

function warnOfLostAddresses(
  { items, target }: Plan,
  placed: PlacedItem[],
  context: Context,
): void {
  const bases = new Set(items.map(({ base }) => base))
  for (const [address, { base }] of Object.entries(target?.addresses ?? {})) {
    const isGone = !placed.some((item) => item.address === address)
    if (!isGone || !target?.own.has(`${SHORT_FOLDER}${address}/index.html`)) continue
    const advice = bases.has(base)
      ? ''
      : ` If its file has a new name, give it "address": "${base}".`
    context.warn(`${SHORT_FOLDER}${address}/ no longer opens anything.${advice}`)
  }
}

export const assemble: Command = {
  usage: 'assemble DIR [--only NAME] [--config FILE] [--zip [ZIP]]',
  summary:
    'Writes the sites to DIR for any static host: one game with --only, under your name and with your content with --config, and for itch.io with --zip.',
  async run(args, context) {
    const { positionals, values } = parseArgs({ args, allowPositionals: true, options: OPTIONS })
    const { only } = values
    if (values.zip && !only) throw new UsageError('A zip holds one game. Name it with --only.')
    if (values.config === '') throw new UsageError('--config takes the name of a JSON file.')
    const { folder, zip } = findOutputs(positionals, values.zip ?? false)
    const target = folder ? readTarget(folder) : undefined
    const config = values.config
      ? await readConfig(values.config, await loadContentReaders(context.appsFolder), context.warn)
      : undefined
    const { items, ledger } = assignAddresses(config?.files ?? [], target?.addresses ?? {})

    const plan = { only, config, items, target }
    const { sites, placed, kept } = await compose(plan, context, '')
    const quietly = { ...context, warn() {} }
    const archive = zip && writeZip((await compose(plan, quietly, 'index.html')).sites)

    if (target) {
      sites.forEach(updateWorker)
      const files = allFiles(sites)
      for (const file of kept) files.delete(file)
      writeTarget(target, files, ledger)
      context.print(`Wrote ${countOf(files.size, 'file')} to ${folder}`)
      if (kept.length > 0) context.print(`Kept your own ${kept.join(', ')}`)
    }
    if (archive) {
      mkdirSync(dirname(zip), { recursive: true })
      writeFileSync(zip, archive)
      context.print(`Wrote ${zip}`)
    }
    reportAddresses(placed, context)
    warnOfLostAddresses(plan, placed, context)
  },
}
