import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { APPS_FOLDER, expect, expectReady, test } from '../packages/config/src/e2e.ts'
import { listSiteIds } from '../packages/config/src/site.ts'
import { games } from './games.ts'
import { skipDrawing } from './skip-drawing.ts'
import { meterWebgl } from './webgl-meter.ts'

/** Gzipped kB before play starts, and draw calls in a frame of the first screen. */
const BUDGETS = {
  categories: { script: 185, total: 270, calls: 40 },
  bookworm: { script: 195, total: 620, calls: 40 },
  wordwalk: { script: 195, total: 270, calls: 50 },
  'fall-words': { script: 220, total: 320, calls: 60 },
  portal: { script: 20, total: 250, calls: 0 },
}

const distOf = (id) => join(APPS_FOLDER, id, 'dist')

async function expectWithinDownloadBudget(page, id, until) {
  const urls = await page.evaluate(
    (time) =>
      performance
        .getEntriesByType('resource')
        .filter(({ startTime }) => startTime < time)
        .map(({ name }) => name),
    until,
  )
  const top = new URL('.', page.url()).href
  const files = [...new Set(['index.html', ...urls.map((url) => url.replace(top, ''))])]
  const kB = (list) =>
    list.reduce((sum, file) => sum + gzipSync(readFileSync(join(distOf(id), file))).length, 0) /
    1000
  expect(kB(files.filter((file) => file.endsWith('.js')))).toBeLessThanOrEqual(BUDGETS[id].script)
  expect(kB(files)).toBeLessThanOrEqual(BUDGETS[id].total)
  expect(files.filter((file) => file.endsWith('.mp3'))).toEqual([])
}

function markReadyTime() {
  new MutationObserver(() => {
    if (document.documentElement.dataset.state === 'ready') performance.mark('ready')
  }).observe(document, { attributeFilter: ['data-state'], subtree: true })
}

for (const { id, driver } of games.filter((game) => game.id in BUDGETS)) {
  test(`${id} is within its budgets, and compiles no shader in a move`, async ({
    page,
    portalUrl,
  }) => {
    await skipDrawing(page)
    const webgl = await meterWebgl(page)
    await page.addInitScript(markReadyTime)
    await page.goto(`${portalUrl}${id}/?quality=high`)
    await expectReady(page)
    await webgl.frames(3)
    const atRest = await webgl.read()
    expect(atRest.frames.at(-1)).toBeLessThanOrEqual(BUDGETS[id].calls)
    const readyTime = await page.evaluate(() => performance.getEntriesByName('ready')[0].startTime)
    await expectWithinDownloadBudget(page, id, readyTime)

    await driver.pose(page)
    await driver.move(page)
    await webgl.frames(3)
    expect((await webgl.read()).programsLinked).toBe(atRest.programsLinked)
  })
}

test('the whole portal is within its budget', async ({ page, open }) => {
  await open('./')
  await expectWithinDownloadBudget(page, 'portal', Infinity)
})

for (const id of listSiteIds(APPS_FOLDER)) {
  test(`every page of ${id} has a strict policy, a title, a description and icons`, () => {
    const files = readdirSync(distOf(id), { recursive: true, encoding: 'utf8' })
    expect(files).toEqual(expect.arrayContaining(['icon.svg', 'icon-192.png', 'licences.txt']))
    for (const file of files.filter((name) => name.endsWith('.html'))) {
      const html = readFileSync(join(distOf(id), file), 'utf8').replaceAll('&#39;', "'")
      expect(html).toMatch(/Content-Security-Policy" content="default-src 'self'/)
      expect(html).not.toMatch(/unsafe-inline|unsafe-eval/)
      for (const part of ['<title>', 'name="description"', 'og:title', 'rel="icon"'])
        expect(html).toContain(part)
    }
  })
}
