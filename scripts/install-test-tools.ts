// The only place that installs a program. The test commands run it first; `--full` is for `test:full`.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { findProgram, lookForBrowser } from '../packages/config/src/find-browser.ts'
import { ACTIONLINT_FOLDER, findActionlint } from './find-actionlint.ts'

const DOWNLOAD_TIMEOUT_MS = 180_000
/** Each program of the slow checks, and the Debian package that has it. */
const SLOW_CHECK_PROGRAMS = {
  '/usr/bin/firefox-esr': 'firefox-esr',
  '/usr/bin/WebKitWebDriver': 'webkit2gtk-driver',
  '/usr/sbin/nginx': 'nginx-light',
  '/usr/bin/Xvfb': 'xvfb',
}

const isRoot = process.getuid?.() === 0

function run(command: string, args: string[], timeout?: number): void {
  console.log(`The tests need a program that is missing. Running: ${command} ${args.join(' ')}`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  spawnSync(command, args, { stdio: ['ignore', 'ignore', 'inherit'], env, timeout })
}

function installFromDebian(packages: string[]): void {
  if (!isRoot || !findProgram('apt-get')) return
  run('sh', ['-c', `apt-get update && apt-get install -y ${packages.join(' ')}`])
}

function giveUp(advice: string): never {
  console.error(advice)
  process.exit(1)
}

function provideBrowser(): void {
  if (!lookForBrowser()) installFromDebian(['chromium'])
  if (!lookForBrowser()) {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli')
    const args = [cli, 'install', '--no-shell', ...(isRoot ? ['--with-deps'] : []), 'chromium']
    run(process.execPath, args, DOWNLOAD_TIMEOUT_MS)
  }
  if (!lookForBrowser()) giveUp('Install Chrome or Chromium, or set CHROMIUM to the path of one.')
}

function provideSlowCheckPrograms(): void {
  const missing = (): string[] =>
    Object.entries(SLOW_CHECK_PROGRAMS).flatMap(([path, name]) => (existsSync(path) ? [] : name))
  if (missing().length > 0) installFromDebian(missing())
  if (missing().length > 0) giveUp(`Run: sudo apt-get install ${missing().join(' ')}`)

  if (!findActionlint() && findProgram('micromamba')) {
    run('micromamba', ['create', '-y', '-p', ACTIONLINT_FOLDER, '-c', 'conda-forge', 'actionlint'])
  }
  if (!findActionlint()) giveUp('Put actionlint on the PATH, or micromamba, which can install it.')
}

provideBrowser()
if (process.argv.includes('--full')) provideSlowCheckPrograms()
