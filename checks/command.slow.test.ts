// The `lexicade` command, installed outside the checkout.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { writeFiles } from '../apps/cli/src/write-files.ts'
import { startServer } from './running-server.ts'
import { SCHOOL_FILES } from './school.ts'
import { emptyScratch, ROOT, scratchCheckout } from './scratch.ts'

const SITES = [
  '',
  'bookworm/',
  'categories/',
  'fall-words/',
  'wordwalk/',
  'wordwalk/teacher/',
  'teacher/',
]
const CLASS_SIZE = 200
let copy

beforeAll(() => void (copy = scratchCheckout()))
afterAll(() => copy.remove())

function packedRoot() {
  copy.sh('pnpm install && pnpm pack --out root.tgz')
  return join(copy.folder, 'root.tgz')
}

test.each([
  ['the packed root', packedRoot],
  ['a git URL', () => `git+file://${copy.folder}`],
])('installed from %s, it serves, assembles and starts a project', async (_name, source) => {
  const project = emptyScratch()
  onTestFinished(project.remove)
  project.sh(`npm init -y && npm install ${source()}`)
  const lexicade = join(project.folder, 'node_modules/.bin/lexicade')

  expect(project.sh(`${lexicade} word tile`)).toBe('tile\tyes\n')
  project.sh(`${lexicade} assemble site`)
  const address = await startServer(lexicade)
  for (const site of SITES) {
    expect(existsSync(join(project.folder, 'site', site, 'index.html'))).toBe(true)
    expect(await (await fetch(address + site)).text()).toContain('<title>')
  }
  expect((await fetch(`${address}no/such`)).status).toBe(404)

  const read = (path) => readFileSync(join(project.folder, path))
  writeFiles(project.folder, Object.entries(SCHOOL_FILES))
  expect(project.sh(`${lexicade} assemble site --config config.json`)).toMatch(
    /go\/friday.*categories[^]*go\/pets[^]*go\/ramp.*fall-words[^]*go\/verbs.*wordwalk/,
  )
  project.sh(`${lexicade} assemble game --only fall-words --config config.json --zip`)
  expect(String(read('game/index.html'))).toContain('Our ramp')
  expect(unzipSync(read('game.zip'))).toHaveProperty(['index.html'])

  project.sh(`${lexicade} new word-ladder`)
  expect(String(read('word-ladder/package.json'))).toContain('"@lexicade/config": "^')
  expect(String(read('word-ladder/.gitignore'))).toContain('dist/')
})

test(`it holds ${CLASS_SIZE} simultaneous loads of a game`, async () => {
  const address = await startServer(join(ROOT, 'apps/cli/dist/lexicade.js'))
  const dist = join(ROOT, 'apps/bookworm/dist')
  const assets = readdirSync(join(dist, 'assets'), { withFileTypes: true }).filter((each) =>
    each.isFile(),
  )
  const files = ['index.html', ...assets.map(({ name }) => `assets/${name}`)]
  const sizes = files.map((file) => readFileSync(join(dist, file)).length)

  async function load() {
    const received = []
    for (const file of files) {
      const response = await fetch(`${address}bookworm/${file}`)
      received.push((await response.arrayBuffer()).byteLength)
    }
    return received
  }

  const loads = await Promise.all(Array.from({ length: CLASS_SIZE }, load))
  expect(loads).toEqual(Array(CLASS_SIZE).fill(sizes))
})
