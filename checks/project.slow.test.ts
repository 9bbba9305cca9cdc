// Another team's game: `lexicade new`, on the packed packages, outside the workspace.
import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { BROWSER_FLAGS, findBrowser } from '../packages/config/src/find-browser.ts'
import { freePort } from './free-port.ts'
import { emptyScratch, ROOT } from './scratch.ts'

const PACKAGES = ['engine-core', 'audio', 'ui-kit', 'config']
let scratch

beforeAll(() => {
  scratch = emptyScratch()
  for (const name of PACKAGES) {
    scratch.sh(`cd "${ROOT}/packages/${name}" && pnpm pack --out "${scratch.folder}/${name}.tgz"`)
  }
  scratch.sh(`node "${ROOT}/apps/cli/dist/lexicade.js" new word-ladder`)
  scratch.sh('cd word-ladder && npm install ../*.tgz')
})
afterAll(() => scratch.remove())

test('the preset passes publint', () => {
  const report = scratch.sh(`"${ROOT}/node_modules/.bin/publint" run --strict config.tgz`)
  expect(report).toContain('All good')
})

test('its own tests check its types and rules, build it, and play it offline', () => {
  expect(scratch.sh('cd word-ladder && npm test')).toMatch(/2 passed[^]*offline[^]*1 passed/)
  const read = (file) => readFileSync(join(scratch.folder, 'word-ladder/dist', file), 'utf8')
  expect(read('index.html')).not.toContain('lexicade-directory')
  expect(read('licences.txt')).toMatch(/@lexicade\/engine-core .*\n\nMIT/)
})

test('it plays, with sound, on the development server', async () => {
  const [cwd, port] = [join(scratch.folder, 'word-ladder'), await freePort()]
  const args = ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', `${port}`]
  const server = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, NODE_ENV: undefined },
    stdio: 'ignore',
  })
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS })
  onTestFinished(() => (server.kill(), browser.close()))
  const page = await browser.newPage({ viewport: { width: 360, height: 400 } })
  await page.addInitScript(
    `addEventListener('lexicade:cue', ({ detail }) => (window.cue = detail))`,
  )
  const patiently = { timeout: 120_000, interval: 1000 }
  await expect.poll(() => page.goto(`http://127.0.0.1:${port}/`), patiently).toBeTruthy()
  const hear = () => page.keyboard.press('X').then(() => page.evaluate('window.cue'))
  await expect.poll(hear, patiently).toBe('wrong')
})
