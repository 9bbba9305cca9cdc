import { readdirSync, readFileSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import * as v from 'valibot'
import type { Plugin } from 'vite'
import { readJson } from './site.ts'

const NOTICES_FILE = 'licences.txt'
const RULE = `\n\n${'-'.repeat(80)}\n\n`
const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/

const manifestSchema = v.object({
  name: v.string(),
  version: v.string(),
  license: v.optional(v.string(), 'see below'),
})

function packageNotice(folder: string): string {
  const { name, version, license } = v.parse(manifestSchema, readJson(join(folder, 'package.json')))
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim())
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}

/** The service worker is bundled apart from the site, so its library is not among the modules. */
function workboxFolder(): string {
  const pwa = createRequire(import.meta.url).resolve('vite-plugin-pwa')
  return dirname(createRequire(pwa).resolve('workbox-window/package.json'))
}

/** Writes the licence of everything in the bundle, and the `extra` notice files, beside it. */
export function noticesPlugin(folder: string, extra: readonly string[], hasWorker = true): Plugin {
  return {
    name: 'lexicade:notices',
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      )
      const packages = sources
        .filter((source) => !source.startsWith('\0'))
        .flatMap(
          (source) => PACKAGE_FOLDER.exec(resolve(folder, source).replaceAll('\\', '/')) ?? [],
        )
        .concat(hasWorker ? workboxFolder() : [])
        .map((path) => realpathSync(path))
      const notices = [
        readFileSync(join(folder, '../../LICENSE'), 'utf8').trim(),
        ...Array.from(new Set(packages), packageNotice).toSorted(),
        ...extra.map((path) => readFileSync(resolve(folder, path), 'utf8').trim()),
      ]
      // The mark tells a browser that this plain text is UTF-8, whatever the host says.
      const source = `\uFEFF${notices.join(RULE)}\n`
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source })
    },
  }
}
