// Compares each built game's frame rate with that of a bare three.js board, in one run.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { build } from 'vite'
import { meterWebgl } from '../e2e/webgl-meter.ts'
import { printBenchmark, type BenchmarkRow } from '../packages/config/src/benchmark.ts'
import { APPS_FOLDER, expectReady } from '../packages/config/src/e2e.ts'
import { BROWSER_FLAGS, findBrowser } from '../packages/config/src/find-browser.ts'
import { listGames } from '../packages/config/src/site.ts'
import { hostFolders } from '../packages/config/src/static-host.ts'

const GOALS = { high: 1, low: 2 }
const WARM_UP_MS = 1500
const MEASURED_MS = 5000
const PORTRAIT = { width: 360, height: 740 }
const LANDSCAPE = { width: 740, height: 360 }

const bareBoard = mkdtempSync(join(tmpdir(), 'bare-board-'))
await build({
  root: join(import.meta.dirname, '../packages/engine-core/scripts/bare-board'),
  logLevel: 'error',
  build: { outDir: bareBoard },
})
const games = listGames(APPS_FOLDER)
const host = await hostFolders({
  '/': bareBoard,
  ...Object.fromEntries(games.map(({ id, folder }) => [`/${id}/`, join(folder, 'dist')])),
})
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS })

async function framesPerSecond(path: string, viewport: typeof PORTRAIT): Promise<number> {
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2, serviceWorkers: 'block' })
  // tsx wraps functions in this helper, which must exist wherever the meter's code is sent.
  await page.addInitScript('globalThis.__name = (named) => named')
  const webgl = await meterWebgl(page)
  await page.goto(host.origin + path)
  await expectReady(page)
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
for (const { id, title } of games) {
  const viewport = id === 'bookworm' ? LANDSCAPE : PORTRAIT
  const bare = await framesPerSecond('/', viewport)
  for (const [tier, atLeast] of Object.entries(GOALS)) {
    const rate = await framesPerSecond(`/${id}/?quality=${tier}`, viewport)
    const detail = `${rate.toFixed(1)} against ${bare.toFixed(1)} frames a second`
    rows.push({ name: `${title}, ${tier}`, value: rate / bare, unit: '×', atLeast, detail })
  }
}
printBenchmark('Frame rate against a bare three.js board', rows)

await browser.close()
host.close()
rmSync(bareBoard, { recursive: true })
