import { symlinkSync, utimesSync } from 'node:fs'
import { get } from 'node:http'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { createTestBed, GAME_SCRIPT } from '../test-bed.ts'

async function startServer() {
  const bed = createTestBed()
  const { out } = await bed.lexicade('serve', '--port', '0')
  return { ...bed, url: /http:\/\/127\.0\.0\.1:\d+/.exec(out)![0] }
}

/** Unlike `fetch`, this sends the path just as it is written. */
function statusOf(url, path) {
  return new Promise((resolve) => get(url, { path }, (reply) => resolve(reply.resume().statusCode)))
}

test('serves the portal at the top and each game below it', async () => {
  const { url } = await startServer()
  expect(await (await fetch(url)).text()).toBe('portal')
  const game = await fetch(`${url}/chess?quality=low`)
  expect([game.url, await game.text()]).toEqual([`${url}/chess/?quality=low`, 'chess'])
})

test.each(['br', 'gzip'])(
  'compresses text with %s, and caches hashed files for good',
  async (encoding) => {
    const { url } = await startServer()
    const headers = { 'accept-encoding': encoding }
    const script = await fetch(`${url}/chess/assets/game-1a2b.js`, { headers })
    expect(Object.fromEntries(script.headers)).toMatchObject({
      'content-encoding': encoding,
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'public, max-age=31536000, immutable',
    })
    expect(await script.text()).toBe(GAME_SCRIPT)
  },
)

test('sends sound as it is, and the manifest with its own type', async () => {
  const { url } = await startServer()
  const { headers } = await fetch(`${url}/chess/assets/music-1a2b.mp3`)
  expect([headers.get('content-type'), headers.get('content-encoding')]).toEqual([
    'audio/mpeg',
    null,
  ])
  const manifest = await fetch(`${url}/chess/manifest.webmanifest`)
  expect(manifest.headers.get('content-type')).toContain('application/manifest+json')
})

test('pages are revalidated, and a rebuilt one is sent afresh', async () => {
  const { url, write } = await startServer()
  const first = await fetch(url)
  await first.text()
  expect(first.headers.get('cache-control')).toBe('no-cache')
  const headers = { 'if-none-match': first.headers.get('etag')! }
  expect((await fetch(url, { headers })).status).toBe(304)
  write('apps/portal/dist/index.html', 'a new portal')
  expect(await (await fetch(url, { headers })).text()).toBe('a new portal')
})

test('a new file of the same size and date is sent afresh', async () => {
  const { url, write } = await startServer()
  const install = (text) => utimesSync(write('apps/chess/dist/sw.js', text), 1e9, 1e9)
  install('old')
  const { headers: old } = await fetch(`${url}/chess/sw.js`)
  // File times advance in steps of several milliseconds.
  await setTimeout(30)
  install('new')
  const headers = {
    'if-none-match': old.get('etag')!,
    'if-modified-since': old.get('last-modified')!,
  }
  expect(await (await fetch(`${url}/chess/sw.js`, { headers })).text()).toBe('new')
})

test.each(['bytes=0-9', 'bytes=9-2'])('answers the range %s with the whole file', async (range) => {
  const { url } = await startServer()
  const script = await fetch(`${url}/chess/assets/game-1a2b.js`, { headers: { range } })
  expect([script.status, await script.text()]).toEqual([200, GAME_SCRIPT])
})

test('serves nothing from outside the built folders', async () => {
  const { url, folder } = await startServer()
  symlinkSync(`${folder}/apps/chess/site.json`, `${folder}/apps/chess/dist/link.json`)
  const paths = [
    '/../site.json',
    '/chess/../site.json',
    '/chess/%2e%2e%2fsite.json',
    '/chess/link.json',
    '/%',
    '/%00',
  ]
  for (const path of paths) expect([path, await statusOf(url, path)]).toEqual([path, 404])
  expect((await fetch(url, { method: 'POST' })).status).toBe(405)
})

test('a busy port is named', async () => {
  const { url, lexicade } = await startServer()
  const { port } = new URL(url)
  const { status, err } = await lexicade('serve', '--port', port)
  expect([status, err]).toEqual([1, expect.stringContaining(`Port ${port} is in use`)])
})

test('with no port given, it takes the next free one', async () => {
  const { lexicade } = createTestBed()
  const [first, second] = [await lexicade('serve'), await lexicade('serve')]
  expect(second.status).toBe(0)
  expect(second.out).not.toBe(first.out)
})

test('a wrong address gets a page with a way home, from the sites or from a folder', async () => {
  const { url, lexicade, folder } = await startServer()
  await lexicade('assemble', `${folder}/www`)
  const { out } = await lexicade('serve', `${folder}/www`, '--port', '0')
  for (const top of [url, /http:[^ ]+\d/.exec(out)![0]]) {
    expect(await (await fetch(`${top}/chess/`)).text()).toBe('chess')
    const page = await fetch(`${top}/chess/no/such`)
    expect([page.status, page.headers.get('content-type')]).toEqual([
      404,
      'text/html; charset=utf-8',
    ])
    expect(await page.text()).toContain('href="/"')
  }
  expect((await lexicade('serve', folder)).status).toBe(1)
})
