// The four libraries, packed and used from a project outside the workspace.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { BROWSER_FLAGS, findBrowser } from '../packages/config/src/find-browser.ts'
import { hostFolders } from '../packages/config/src/static-host.ts'
import { emptyScratch, ROOT } from './scratch.ts'

const EXAMPLES = { 'engine-core': 'ts', 'word-data': 'js', audio: 'ts', 'ui-kit': 'tsx' }
const TOOLS = 'vite@8 typescript@7 tsx@4 @types/node@20 @types/three'
const compilerOptions = {
  strict: true,
  skipLibCheck: true,
  noEmit: true,
  module: 'nodenext',
  target: 'es2023',
  types: ['node'],
  jsx: 'react-jsx',
  jsxImportSource: 'preact',
}
let project

const write = (file, text) => writeFileSync(join(project.folder, file), text)

beforeAll(() => {
  project = emptyScratch()
  write('package.json', '{ "type": "module" }')
  write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['*.ts', '*.tsx'] }))
  for (const [name, extension] of Object.entries(EXAMPLES)) {
    const folder = join(ROOT, 'packages', name)
    project.sh(`cd "${folder}" && pnpm pack --out "${project.folder}/${name}.tgz"`)
    const [, example] = /```(?:js|tsx?)\n(.*?)```/s.exec(
      readFileSync(join(folder, 'README.md'), 'utf8'),
    )
    write(`${name}.${extension}`, example)
  }
  project.sh(`npm install ./*.tgz ${TOOLS}`)
})
afterAll(() => project.remove())

async function openExample(file) {
  write('index.html', `<!doctype html><body>Example<script type="module" src="${file}"></script>`)
  project.sh('npx vite build --assetsInlineLimit 0')
  const host = await hostFolders({ '/': join(project.folder, 'dist') })
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS })
  onTestFinished(() => browser.close().then(host.close))
  const page = await browser.newPage()
  await page.goto(host.origin)
  return page
}

test.each(Object.keys(EXAMPLES))('%s passes publint', (name) => {
  expect(project.sh(`"${ROOT}/node_modules/.bin/publint" run --strict ${name}.tgz`)).toContain(
    'All good',
  )
})

test('the examples type-check against the packed types', () => {
  expect(project.sh('npx tsc')).toBe('')
})

test('the engine-core example runs in Node', () => {
  expect(project.sh('npx tsx engine-core.ts')).toMatch(/^Rolled (\d), total \1/)
})

test('the word-data example runs in Node', () => {
  expect(project.sh('node word-data.js')).toMatch(/^true/)
})

test('the ui-kit example shows a toast', async () => {
  const page = await openExample('ui-kit.tsx')
  await page.getByRole('button', { name: 'Greet' }).click()
  expect(await page.locator('.lx-toast').textContent()).toBe('Hello!')
})

test('the audio example plays a cue', async () => {
  const page = await openExample('audio.ts')
  await page.evaluate(`addEventListener('lexicade:cue', ({ detail }) => (document.title = detail))`)
  await expect
    .poll(() => page.mouse.click(20, 15).then(() => page.title()), { timeout: 60_000 })
    .toBe('tap')
})
