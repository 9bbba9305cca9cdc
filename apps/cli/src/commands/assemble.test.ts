import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { revisionOf } from '../assembly/precache.ts'
import { createHostingBed } from '../hosting-bed.ts'
import { createTestBed } from '../test-bed.ts'

test('writes the portal at the top and each game in a folder', async () => {
  const { lexicade, folder } = createTestBed()
  expect((await lexicade('assemble', `${folder}/www/games`)).status).toBe(0)
  expect(readFileSync(`${folder}/www/games/index.html`, 'utf8')).toBe('portal')
  expect(readFileSync(`${folder}/www/games/chess/index.html`, 'utf8')).toBe('chess')
})

test('a second run drops its own stale files and keeps the host’s', async () => {
  const { lexicade, folder, write } = createTestBed()
  await lexicade('assemble', `${folder}/www`)
  const hostsFile = write('www/CNAME', 'games.example')
  rmSync(`${folder}/apps/chess/dist/assets/game-1a2b.js`)
  expect((await lexicade('assemble', `${folder}/www`)).status).toBe(0)
  expect(existsSync(hostsFile)).toBe(true)
  expect(readdirSync(`${folder}/www/chess/assets`)).toEqual(['music-1a2b.mp3'])
})

test('refuses a folder that it did not write', async () => {
  const { lexicade, folder, write } = createTestBed()
  const theirs = write('www/index.html', 'the school’s page')
  const { status, err } = await lexicade('assemble', `${folder}/www`)
  expect([status, err]).toEqual([1, expect.stringContaining('did not write it')])
  expect(readFileSync(theirs, 'utf8')).toBe('the school’s page')
  expect((await lexicade('assemble', theirs)).err).toContain('is a file')
})

test('refuses to replace a file that the host added', async () => {
  const { lexicade, folder, write } = createTestBed()
  await lexicade('assemble', `${folder}/www`)
  const theirs = write('www/robots.txt', 'theirs')
  write('apps/portal/dist/robots.txt', 'ours')
  expect((await lexicade('assemble', `${folder}/www`)).err).toContain('robots.txt')
  expect(readFileSync(theirs, 'utf8')).toBe('theirs')
})

test('names a site that has not been built', async () => {
  const { lexicade, folder, write } = createTestBed()
  write('apps/draughts/site.json', '{}')
  expect((await lexicade('assemble', `${folder}/www`)).err).toContain('not been built: draughts')
})

test.each([
  ['this version', []],
  ['an older version', ['.lexicade-state.json']],
])('keeps a host’s own icon in a folder of %s, and updates its own', async (_, absent) => {
  const { lexicade, folder, write, read } = createHostingBed()
  await lexicade('assemble', `${folder}/www`)
  for (const file of absent) rmSync(`${folder}/www/${file}`)
  write('www/icon.svg', 'the crest')
  write('apps/bookworm/dist/icon.svg', 'a new worm')
  await lexicade('assemble', `${folder}/www`)
  expect((await lexicade('assemble', `${folder}/www`)).out).toContain('Kept your own icon.svg')
  expect([read('icon.svg'), read('bookworm/icon.svg')]).toEqual(['the crest', 'a new worm'])
  expect(read('sw.js')).toContain(revisionOf(Buffer.from('the crest')))
})

test.each([
  ['this version', []],
  ['an older version', ['.lexicade-state.json']],
])('never replaces a host’s social preview in a folder of %s', async (_, absent) => {
  const { lexicade, folder, write, read } = createHostingBed()
  const build = (text) =>
    ['portal', 'bookworm'].map((id) => write(`apps/${id}/dist/social.jpg`, text))
  build('ours')
  await lexicade('assemble', `${folder}/www`)
  for (const file of absent) rmSync(`${folder}/www/${file}`)
  write('www/social.jpg', 'the school')
  expect((await lexicade('assemble', `${folder}/www`)).out).toMatch(/Kept your own social.jpg$/)
  build('ours, redrawn')
  await lexicade('assemble', `${folder}/www`)
  expect([read('social.jpg'), read('bookworm/social.jpg')]).toEqual(['the school', 'ours, redrawn'])
})

test('the page for a wrong address carries the typeface with it', async () => {
  const { lexicade, folder, write, read } = createHostingBed()
  write('apps/portal/dist/assets/rounded-latin-800-normal-1a2b.woff2', 'bold')
  await lexicade('assemble', `${folder}/www`)
  expect(read('404.html')).toContain(`url(data:font/woff2;base64,${btoa('bold')})`)
})

test('--only writes one game that knows of no other, with the teachers’ site below it', async () => {
  const { lexicade, folder, read, hostingOf } = createHostingBed()
  await lexicade('assemble', `${folder}/www`)
  expect((await lexicade('assemble', `${folder}/www`, '--only', 'bookworm')).status).toBe(0)
  expect(read('index.html')).toContain('<title>bookworm')
  expect(read('index.html')).not.toContain('lexicade-directory')
  expect(hostingOf('teacher')).toEqual({ onlyGame: 'bookworm' })
  expect(existsSync(`${folder}/www/categories`)).toBe(false)
  expect(await lexicade('assemble', `${folder}/www`, '--only', 'portal')).toMatchObject({
    status: 2,
    err: expect.stringContaining('one of bookworm, categories'),
  })
})

test.each([
  [['www', '--zip'], 'www.zip', true],
  [['www', '--zip', 'game.zip'], 'game.zip', true],
  [['game.zip', '--zip'], 'game.zip', false],
])('%j writes a zip with the page at its top', async (args, name, hasFolder) => {
  const { lexicade, folder } = createHostingBed()
  const paths = args.map((arg) => (arg === '--zip' ? arg : `${folder}/${arg}`))
  await lexicade('assemble', ...paths, '--only', 'categories')
  const files = unzipSync(readFileSync(`${folder}/${name}`))
  expect(strFromU8(files['index.html'])).toContain('<html data-zip')
  expect(strFromU8(files['pictures/c.svg'])).toMatch(/id="cat".*id="cow"/)
  expect(files['pictures/cat.svg']).toBeUndefined()
  expect(existsSync(`${folder}/www/pictures/cat.svg`)).toBe(hasFolder)
})

test('a zip that itch.io would refuse is not written', async () => {
  const { lexicade, folder, write } = createTestBed()
  for (let n = 0; n < 1000; n++) write(`apps/chess/dist/openings/${n}.json`, '{}')
  const { err } = await lexicade('assemble', `${folder}/www`, '--only', 'chess', '--zip')
  expect(err).toContain('itch.io takes 1000')
  expect(readdirSync(folder)).toEqual(['apps'])
})
