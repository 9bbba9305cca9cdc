import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import {
  APPS_FOLDER,
  expect,
  expectPlayable,
  expectReady,
  test,
} from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { games } from './games.ts'
import { meterWebgl } from './webgl-meter.ts'

const PORTAL_BUDGET = { script: 20, total: 250 }

function expectWithinBudget(id, urls, { script, total }) {
  const [page, ...rest] = urls
  const top = new URL('.', page).href
  const files = [...new Set(['index.html', ...rest.map((url) => url.replace(top, ''))])]
  const sizeOf = (file) => gzipSync(readFileSync(join(APPS_FOLDER, id, 'dist', file))).length / 1000
  const kB = (list) => list.reduce((sum, file) => sum + sizeOf(file), 0)
  const scripts = kB(files.filter((file) => file.endsWith('.js')))
  console.log(`${id}: ${scripts.toFixed(1)} kB of JavaScript, ${kB(files).toFixed(1)} kB in all`)
  expect(scripts).toBeLessThanOrEqual(script)
  expect(kB(files)).toBeLessThanOrEqual(total)
  expect(files.filter((file) => file.endsWith('.mp3'))).toEqual([])
}

function markReadyTime() {
  new MutationObserver(() => {
    if (document.documentElement.dataset.state === 'ready') performance.mark('ready')
  }).observe(document, { attributeFilter: ['data-state'], subtree: true })
}

function requestedBeforeReady() {
  const readyTime = performance.getEntriesByName('ready')[0]?.startTime ?? Infinity
  const early = performance
    .getEntriesByType('resource')
    .filter(({ startTime }) => startTime < readyTime)
  return [location.href, ...early.map(({ name }) => name)]
}

for (const { id, driver } of games) {
  test(`${id} makes its first move within its download budget`, async ({ page, open }) => {
    await skipDrawing(page)
    await page.addInitScript(markReadyTime)
    await open(`${id}/?quality=high`)
    const counted = await page.evaluate(requestedBeforeReady)
    expectWithinBudget(id, counted, driver.budget)

    // The count includes a scene that follows a flat first screen, as that is asked for before `ready`.
    // A second visit, on which nothing else ever arrives, shows that the count is complete.
    await page.route(
      (url) => !counted.some((each) => new URL(each).pathname === url.pathname),
      () => {},
    )
    await page.reload()
    await (driver.downloadsScenery ? expectPlayable : expectReady)(page)
    await (driver.firstMove ?? driver.move)(page)
  })

  test(`${id} draws a busy screen within its budget, and compiles no shader in play`, async ({
    page,
    open,
  }) => {
    await skipDrawing(page)
    const webgl = await meterWebgl(page)
    await open(`${id}/?quality=high`)
    await webgl.frames(3)
    const atRest = await webgl.read()
    await driver.crowd(page)
    await webgl.frames(3)
    const { frames, programsLinked } = await webgl.read()
    const most = Math.max(...frames.slice(atRest.frames.length))
    console.log(`${id}: ${atRest.frames.at(-1)} draw calls at rest, ${most} at most`)
    expect(most).toBeLessThanOrEqual(driver.budget.calls)
    expect(programsLinked).toBe(atRest.programsLinked)
  })
}

test('the whole portal is within its budget', async ({ page, open }) => {
  await open('./')
  expectWithinBudget('portal', await page.evaluate(requestedBeforeReady), PORTAL_BUDGET)
})
