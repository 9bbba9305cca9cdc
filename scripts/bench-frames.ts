import type { Page } from '@playwright/test'
import { meterWebgl } from '../e2e/webgl-meter.ts'
import { printBenchmark, type BenchmarkRow } from '../packages/config/src/benchmark.ts'
// Compares each built game's frame rate with that of a bare three.js board, in one run.
import { resumeDrawing, skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { games, openSites } from './bench/sites.ts'

const WARM_UP_MS = 1500
const MEASURED_MS = 5000
const PORTRAIT = { width: 360, height: 740 }
const LANDSCAPE = { width: 740, height: 360 }
const { browser, url, close } = await openSites()

async function framesPerSecond(
  path: string,
  viewport: typeof PORTRAIT,
  play?: (page: Page) => Promise<void>,
): Promise<number> {
  const screen = { viewport, deviceScaleFactor: 2, hasTouch: true }
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block' })
  // tsx wraps functions in this helper, which must exist wherever the meter's code is sent.
  await page.addInitScript('globalThis.__name = (named) => named')
  // Only so that the way to the measured screen is quick.
  await skipDrawing(page)
  const webgl = await meterWebgl(page)
  await page.goto(url + path)
  await page.waitForSelector('html[data-state=ready]:not([data-dressing])', { state: 'attached' })
  await play?.(page)
  await resumeDrawing(page)
  // Steady input, or a game would drop to its ambient rate.
  await page.evaluate(`setInterval(() => dispatchEvent(new Event('pointermove')), 100)`)
  const sampleAfter = async (ms: number): Promise<{ frames: number; at: number }> => {
    await page.waitForTimeout(ms)
    return { frames: (await webgl.read()).frames.length, at: performance.now() }
  }
  const [first, last] = [await sampleAfter(WARM_UP_MS), await sampleAfter(MEASURED_MS)]
  await page.close()
  return ((last.frames - first.frames) * 1000) / (last.at - first.at)
}

const rows: BenchmarkRow[] = []
for (const { id, title, driver } of games) {
  const viewport = id === 'bookworm' ? LANDSCAPE : PORTRAIT
  const bare = await framesPerSecond('', viewport)
  const screens = [
    { name: 'high', tier: 'high', atLeast: 2 },
    { name: 'low', tier: 'low', atLeast: 4 },
    {
      name: 'busiest screen, high',
      tier: 'high',
      atLeast: 1.5,
      play: driver.busiest ?? driver.crowd,
    },
  ]
  for (const { name, tier, atLeast, play } of screens) {
    const rate = await framesPerSecond(`${id}/?quality=${tier}`, viewport, play)
    const detail = `${rate.toFixed(1)} against ${bare.toFixed(1)} frames a second`
    rows.push({ name: `${title}, ${name}`, value: rate / bare, unit: '×', atLeast, detail })
  }
}
printBenchmark('Frame rate against a bare three.js board', rows)
await close()
