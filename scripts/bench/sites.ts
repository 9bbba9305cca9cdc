import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { chromium, type Browser } from '@playwright/test'
import { build } from 'vite'
import { games as allGames } from '../../e2e/games.ts'
import { BROWSER_FLAGS, findBrowser } from '../../packages/config/src/find-browser.ts'
import { hostFolders } from '../../packages/config/src/static-host.ts'

const COMPRESSIBLE = /\.(html|js|css|json|svg|dawg)$/
const named = process.argv.slice(2)

/** Those named on the command line, or else all. */
export const games = allGames.filter(({ id }) => named.length === 0 || named.includes(id))

export interface Sites {
  browser: Browser
  /** The bare three.js board's address. Each game is in a folder below it. */
  url: string
  close(): Promise<void>
}

/** Serves the built games and the bare board, gzipped, and opens a browser for them. */
export async function openSites(): Promise<Sites> {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'))
  await build({
    root: join(import.meta.dirname, '../../packages/engine-core/scripts/bare-board'),
    logLevel: 'error',
    build: { outDir: folder },
  })
  for (const { id, dist } of games) cpSync(dist, join(folder, id), { recursive: true })
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  for (const file of files.filter((name) => COMPRESSIBLE.test(name))) {
    writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))))
  }
  const host = await hostFolders({ '/': folder })
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS })
  return {
    browser,
    url: `${host.origin}/`,
    async close() {
      await browser.close()
      host.close()
      rmSync(folder, { recursive: true })
    },
  }
}
