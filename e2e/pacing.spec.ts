import { expect, expectReady, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { games } from './games.ts'
import { meterWebgl } from './webgl-meter.ts'

/** Gives the page a screen whose frames come only when the test asks for them. */
function takeOverScreen() {
  const waiting = new Map()
  let [handles, now] = [0, performance.now()]
  window.requestAnimationFrame = (callback) => (waiting.set(++handles, callback), handles)
  window.cancelAnimationFrame = (handle) => void waiting.delete(handle)

  async function showFrames([count, ms]) {
    const { frames } = Reflect.get(window, 'webglReading')
    const before = frames.length
    for (let frame = 0; frame < count; frame++) {
      const due = [...waiting.values()]
      waiting.clear()
      now += ms
      for (const callback of due) callback(now)
      await Promise.resolve()
    }
    return frames.length - before
  }
  Object.assign(window, { showFrames })
}

test.describe('on a screen where each tier has a pixel ratio of its own', () => {
  test.use({ deviceScaleFactor: 3 })

  for (const { id } of games) {
    test(`${id} draws 30 frames a second at rest, stops when idle, and wakes at once`, async ({
      page,
      portalUrl,
    }) => {
      await skipDrawing(page)
      await meterWebgl(page)
      await page.addInitScript(takeOverScreen)
      await page.goto(`${portalUrl}${id}/`)
      await expectReady(page)
      // What downloads after the first screen may rightly wake the stage when it comes.
      await page.waitForLoadState('networkidle')
      const drawnIn = (count, hertz = 60) =>
        page.evaluate((frames) => Reflect.get(window, 'showFrames')(frames), [count, 1000 / hertz])

      await page.keyboard.press('Shift')
      await drawnIn(180)
      expect(await drawnIn(60)).toBe(30)
      // A screen that saves power is no reason for a lower tier.
      expect(await drawnIn(300, 30)).toBeGreaterThan(280)
      await expect(page.locator('.lx-stage canvas')).toHaveJSProperty(
        'width',
        3 * page.viewportSize().width,
      )

      await drawnIn(1, 1 / 120)
      expect(await drawnIn(60)).toBe(0)
      await page.keyboard.press('Shift')
      expect(await drawnIn(1)).toBe(1)
    })
  }
})

test('a denser screen sharpens the picture, on the same canvas', async ({ page, open }) => {
  await open(`${games[0].id}/`)
  const canvas = await page.locator('.lx-stage canvas').elementHandle()
  const devTools = await page.context().newCDPSession(page)
  const { width, height } = page.viewportSize()
  await devTools.send('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    deviceScaleFactor: 1,
    mobile: false,
  })
  // An emulated change of density reaches media queries only with the next change of media.
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(() => canvas.evaluate((element) => element.width)).toBe(width)
})
