import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import * as v from 'valibot'
import type { Plugin } from 'vite'
import { readJson } from './site.ts'

const NOTICES_FILE = 'licences.txt'
const RULE = `\n\n${'-'.repeat(80)}\n\n`
const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/
/** For packages that are published without their licence, or with a choice of two: the one that applies. */
const SUPPLIED_NOTICES = join(import.meta.dirname, '../notices')

const manifestSchema = v.object({
  name: v.string(),
  version: v.string(),
  license: v.optional(v.string(), 'see below'),
  dependencies: v.optional(v.record(v.string(), v.string()), {}),
})

const readManifest = (folder: string): v.InferOutput<typeof manifestSchema> =>
  v.parse(manifestSchema, readJson(join(folder, 'package.json')))

function readNotice(path: string): string {
  const text = readFileSync(path, 'utf8').trim()
  if (text === '') throw new Error(`The notice ${path} is empty.`)
  return text
}

export function packageNotice(folder: string): string {
  const { name, version, license } = readManifest(folder)
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file))
  const supplied = join(SUPPLIED_NOTICES, `${name.replace('/', '+')}.txt`)
  if (own.length === 0 && !existsSync(supplied)) {
    throw new Error(`${name} has no licence file. Copy the one in its repository to ${supplied}.`)
  }
  const paths = existsSync(supplied) ? [supplied] : own.map((file) => join(folder, file))
  return [`${name} ${version} (${license})`, ...paths.map(readNotice)].join('\n\n')
}

/** A package may hold a copy of a dependency's code, which the bundler then takes for its own. */
function withDependencies(folder: string): string[] {
  const { resolve: lookUp } = createRequire(join(folder, 'package.json'))
  const dependencies = Object.keys(readManifest(folder).dependencies)
    .filter((name) => !name.startsWith('@types/'))
    .flatMap(
      (name) =>
        lookUp
          .paths(name)
          ?.map((path) => join(path, name))
          .find(existsSync) ?? [],
    )
  return [folder, ...dependencies.map((path) => realpathSync(path))]
}

/** The service worker is bundled apart from the site, so its library is not among the modules. */
function workboxFolder(): string {
  const pwa = createRequire(import.meta.url).resolve('vite-plugin-pwa')
  return dirname(createRequire(pwa).resolve('workbox-window/package.json'))
}

/** That of the project, or of the workspace that this site is an app in. */
function projectLicence(folder: string): string[] {
  const top = existsSync(join(folder, '../../pnpm-workspace.yaml')) ? '../..' : '.'
  return [join(folder, top, 'LICENSE')].filter(existsSync).map(readNotice)
}

const workerModules = new Set<string>()

/** Vite bundles a web worker apart from its site. This tells `noticesPlugin` what went into it. */
export function workerNoticesPlugin(): Plugin {
  return {
    name: 'lexicade:worker-notices',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) workerModules.add(id)
    },
  }
}

/** Writes the licence of everything in the bundle, and the `extra` notice files, beside it. */
export function noticesPlugin(folder: string, extra: readonly string[], hasWorker = true): Plugin {
  return {
    name: 'lexicade:notices',
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      )
      const packages = [...sources, ...workerModules]
        .filter((source) => !source.startsWith('\0'))
        .flatMap(
          (source) => PACKAGE_FOLDER.exec(resolve(folder, source).replaceAll('\\', '/')) ?? [],
        )
        .concat(hasWorker ? workboxFolder() : [])
        .map((path) => realpathSync(path))
      const credited = new Set([...new Set(packages)].flatMap(withDependencies))
      const notices = [
        ...projectLicence(folder),
        ...Array.from(credited, packageNotice).toSorted(),
        ...extra.map((path) => readNotice(resolve(folder, path))),
      ]
      // The mark tells a browser that this plain text is UTF-8, whatever the host says.
      const source = `\uFEFF${notices.join(RULE)}\n`
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source })
    },
  }
}
