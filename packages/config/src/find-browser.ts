import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

export const BROWSER_FLAGS = [
  // WebGL in software, for machines with no GPU.
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
]

/** The first of `names` that is on the `PATH`. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

export function lookForBrowser(): string | undefined {
  const chosen = process.env.CHROMIUM
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM is ${chosen}, which does not exist.`)
  return (
    chosen || findProgram(...NAMES) || [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  )
}

/** The path of a Chrome or Chromium. It installs nothing, and throws rather than skip. */
export function findBrowser(): string {
  const path = lookForBrowser()
  if (path) return path
  throw new Error(
    'This needs Chrome or Chromium. Run `pnpm test:browser`, which installs one, or set CHROMIUM ' +
      'to the path of its executable.',
  )
}
