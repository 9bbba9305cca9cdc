import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]
const DOWNLOAD_PATIENCE_MS = 180_000

export const BROWSER_FLAGS = [
  // WebGL in software, for machines with no GPU.
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
]

function installed(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
}

/** Runs an installer, then looks again. One that fails leaves the next way to be tried. */
function afterRunning(command: string, args: string[], timeout?: number): string | undefined {
  console.error(`No browser found. Trying: ${command} ${args.join(' ')}`)
  try {
    execFileSync(command, args, { stdio: ['ignore', 'ignore', 'inherit'], timeout })
  } catch {
    return undefined
  }
  return installed()
}

function fromPlaywright(): string | undefined {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli')
  const args = [cli, 'install', '--no-shell', ...(isRoot() ? ['--with-deps'] : []), 'chromium']
  return afterRunning(process.execPath, args, DOWNLOAD_PATIENCE_MS)
}

function fromDebian(): string | undefined {
  const install = 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium'
  return isRoot() ? afterRunning('sh', ['-c', install]) : undefined
}

const isRoot = (): boolean => process.getuid?.() === 0

/** The path of a Chrome or Chromium, installed now if need be. It throws rather than skip. */
export function findBrowser(): string {
  const chosen = process.env.CHROMIUM
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM is ${chosen}, which does not exist.`)
  const path = chosen || installed() || fromPlaywright() || fromDebian()
  if (path) return path
  throw new Error(
    'The browser tests need Chrome or Chromium. Install one (on Debian: sudo apt-get install ' +
      'chromium), or set CHROMIUM to the path of its executable.',
  )
}
