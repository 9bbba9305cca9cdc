import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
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
