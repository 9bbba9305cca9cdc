import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { findNewerScripts } from '../checks/browser-floor/scripts.ts'
import { findNewerStyles } from '../checks/browser-floor/styles.ts'
import { APPS_FOLDER, expect, test } from '../packages/config/src/e2e.ts'
import { listSiteIds, PORTAL_ID } from '../packages/config/src/site.ts'
import { games } from './games.ts'

const MAX_OFFLINE_BYTES = 3_000_000
const TEXT_FILE = /\.(html|js|css|json|svg|txt)$/

/** What is newer than the floor, and why a browser without it comes to no harm. */
const OPTIONAL = {
  'Symbol.dispose': 'Signals use it only as a key, which may be `undefined`',
  'Error.captureStackTrace': 'The workbook reader looks for it first',
  setImmediate: 'jszip, in the Word reader, defines it first',
  '.try': 'mammoth’s own helper, and not `Promise.try`',
  '.external': 'jszip’s own field',
  '.moveBefore': 'Preact looks for it first',
  '.showPopover': 'The confetti looks for it first',
  '.getCoalescedEvents': 'Called with `?.`',
  '.caches': 'Used only by or beside a service worker, which exists only where caches do',
  '.move': 'Our own handler of a press, which a page without drags never defines',
  '.vibrate': 'Called with `?.`',
  '.resizable': 'The QR reader only tests it, and `undefined` will do',
  '.grow': 'WebAssembly’s memory, in the QR reader, and not a shared buffer',
  '.setStatus': 'The QR reader’s own option',
  '.clipControlEXT': 'three uses it for a reversed depth buffer, which no game asks for',
}

for (const id of listSiteIds(APPS_FOLDER)) {
  const dist = join(APPS_FOLDER, id, 'dist')
  const pathsOf = (ending) =>
    readdirSync(dist, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith(ending))
      .map((file) => join(dist, file))
  const read = (path) => readFileSync(path, 'utf8').replaceAll('&#39;', "'")

  test(`every page of ${id} has a strict policy, a title, icons and a manifest of its own`, () => {
    for (const path of pathsOf('.html')) {
      const html = read(path)
      expect(html).toMatch(/Content-Security-Policy" content="default-src 'self'/)
      expect(html).not.toMatch(/'unsafe-(inline|eval)'/)
      for (const part of ['<title>', 'name="description"', 'og:title', 'rel="icon"'])
        expect(html).toContain(part)
      // A manifest on the pupils' page would bring them the whole of the teachers' site.
      const isInstallable = !path.endsWith(join('play', 'index.html'))
      expect(html.includes('rel="manifest"')).toBe(isInstallable)
      // A translator would freeze every page but the portal, which no script redraws.
      expect(/<html [^>]*translate="no"/.test(html)).toBe(id !== PORTAL_ID)

      const beside = (file) => join(dirname(path), file)
      const linked = Array.from(
        html.matchAll(/<(?:link|script) [^>]*(?:href|src)="([^"]+)"/g),
        ([, file]) => file,
      )
      const icons = isInstallable ? JSON.parse(read(beside('manifest.webmanifest'))).icons : []
      const files = [...linked, ...icons.map(({ src }) => src)]
      expect(files.filter((file) => !existsSync(beside(file)))).toEqual([])
    }
  })

  test(`${id} needs nothing newer than the browser floor`, () => {
    const inline = pathsOf('.html').flatMap(
      (path) => /<style>(.*?)<\/style>/.exec(read(path))?.[1] ?? [],
    )
    expect(findNewerStyles([...inline, ...pathsOf('.css').map(read)].join(''))).toEqual([])
    expect(findNewerScripts(pathsOf('.js').map(read)).filter((name) => !OPTIONAL[name])).toEqual([])
  })

  test(`${id} has the text of every licence, those of libraries within libraries too`, () => {
    const licences = read(join(dist, 'licences.txt'))
    const notices = licences.split('-'.repeat(80))
    expect(notices.filter((notice) => /^\s*\S+ [\d.]+ \(.*\)\s*$/.test(notice))).toEqual([])
    expect(licences.includes('\npako ')).toBe(licences.includes('\njszip '))
  })
}

for (const { id, dist } of games) {
  test(`${id}’s offline copy is under 3 MB to download`, () => {
    const files = Object.keys(JSON.parse(readFileSync(join(dist, 'offline.json'), 'utf8')))
    const sizes = files.map((file) => {
      const bytes = readFileSync(join(dist, file))
      return (TEXT_FILE.test(file) ? gzipSync(bytes) : bytes).length
    })
    const total = sizes.reduce((sum, size) => sum + size)
    console.log(`${id}: ${Math.round(total / 1000)} kB offline`)
    expect(total).toBeLessThan(MAX_OFFLINE_BYTES)
  })
}
