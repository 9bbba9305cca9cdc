import { expect, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { games } from './games.ts'
import { meterWebgl } from './webgl-meter.ts'

const RESTARTS = 100
/** Compiled code counts as heap, so the first sample waits until the hot functions have theirs. */
const WARM_UP_RESTARTS = 100

test.use({ deviceScaleFactor: 0.2 })

for (const { id, driver } of games) {
  test(`${id}: ${RESTARTS} restarts leave nothing behind`, async ({ page, open }) => {
    await skipDrawing(page)
    const webgl = await meterWebgl(page)
    const devTools = await page.context().newCDPSession(page)
    await open(`${id}/`)
    // Each click waits for its dialog to stop moving. The scene's own animation is left as it is.
    await devTools.send('Animation.setPlaybackRate', { playbackRate: 100 })

    async function measureAfter(restarts) {
      for (let count = 0; count < restarts; count++) await driver.restart(page)
      // Animations must have ended: what they use is not left behind.
      await webgl.frames(60)
      await page.evaluate('webglReading.frames.length = 0')
      await devTools.send('HeapProfiler.collectGarbage')
      const { jsEventListeners: listeners } = await devTools.send('Memory.getDOMCounters')
      const { usedSize: heap } = await devTools.send('Runtime.getHeapUsage')
      return { counts: { ...(await webgl.read()).live, listeners }, heap }
    }

    const before = await measureAfter(WARM_UP_RESTARTS)
    const after = await measureAfter(RESTARTS)
    console.log(`${id}: heap ×${(after.heap / before.heap).toFixed(3)}`, after.counts)
    expect(after.counts).toEqual(before.counts)
    expect(after.heap / before.heap).toBeLessThan(1.1)
  })
}
