import { expect, expectReady, test } from '../packages/config/src/e2e.ts'
import { games } from './games.ts'
import { meterWebgl } from './webgl-meter.ts'

async function expectFailure(page, message) {
  await expect(page.locator('html')).toHaveAttribute('data-state', 'error')
  await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible()
}

/** The game's own code then fails, in its next frame. */
function breakDrawing() {
  Object.assign(WebGL2RenderingContext.prototype, { clear: 0, drawArrays: 0, drawElements: 0 })
}

const retry = (page) =>
  Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Try again' }).click()])

test('a page that stops with work unsaved does not call it safe, and offers it', async ({
  page,
  open,
  faults,
}) => {
  const [{ id, driver }] = games
  await open(`${id}/`)
  await page.evaluate('Storage.prototype.setItem = undefined')
  await page.addLocatorHandler(page.getByRole('button', { name: 'Dismiss' }), (button) =>
    button.click(),
  )
  await driver.move(page)
  await page.evaluate(breakDrawing)
  await expectFailure(page, 'Some of your work is not saved')
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Download my work' }).click()
  expect((await download).suggestedFilename()).toContain(`${id}-progress`)
  expect(faults.splice(0).filter((fault) => !fault.includes('not a function'))).toEqual([])
})

for (const { id, driver } of games) {
  test.describe(id, () => {
    test('an error, a failed download and no WebGL are each explained or played through, and keep the save', async ({
      page,
      open,
      faults,
    }) => {
      await page.addInitScript(() => {
        if (sessionStorage.getItem('no-webgl'))
          HTMLCanvasElement.prototype.getContext = new Proxy(
            HTMLCanvasElement.prototype.getContext,
            {
              apply: (target, canvas, args) =>
                args[0] === '2d' ? Reflect.apply(target, canvas, args) : null,
            },
          )
      })
      await open(`${id}/`)
      await driver.move(page)
      const progress = await driver.progress(page)

      await page.evaluate(breakDrawing)
      await expectFailure(page, /Something went wrong.*not a function.*Your progress is safe/)

      await page.route('**/assets/*.js', (route) => route.abort())
      await retry(page)
      await expectFailure(page, 'Check your connection')

      await page.unrouteAll()
      await page.evaluate(() => sessionStorage.setItem('no-webgl', 'yes'))
      await retry(page)
      if (driver.playsFlat) {
        await expectReady(page)
        await expect.poll(() => driver.progress(page)).toEqual(progress)
      } else await expectFailure(page, 'WebGL')

      await page.evaluate(() => sessionStorage.removeItem('no-webgl'))
      await (driver.playsFlat ? page.reload() : retry(page))
      await expectReady(page)
      await expect.poll(() => driver.progress(page)).toEqual(progress)
      expect(
        faults.splice(0).filter((fault) => !/not a function|ERR_FAILED|WebGL/.test(fault)),
      ).toEqual([])
    })

    test('other people’s errors do not stop play', async ({ page, open, faults }) => {
      await open(`${id}/`)
      // An extension's script, and one that a browser on iOS runs under the page's own address.
      for (const source of ['chrome-extension://abc/assets/content.js', page.url().split('#')[0]]) {
        await page.evaluate(`(0, eval)(\`
          Promise.reject(new TypeError('Foreign: Failed to fetch'))
          Promise.reject('Foreign')
          dispatchEvent(new Event('error'))
          setTimeout(() => { throw new Error('Foreign') })
          //# sourceURL=${source}\`)`)
      }
      await driver.move(page)
      await expectReady(page)
      expect(faults.splice(0)).toHaveLength(6)
    })

    test('it is redrawn after a lost context, a rotation, a new tier and an hour away', async ({
      page,
      portalUrl,
    }) => {
      const webgl = await meterWebgl(page)
      await page.goto(`${portalUrl}${id}/`)
      await expectReady(page)
      const canvas = page.locator('.lx-stage canvas')
      await page.getByRole('button', { name: 'Settings' }).click()
      await page.getByRole('radio', { name: 'Low' }).check()
      await page.keyboard.press('Escape')
      const attributes = () =>
        canvas.evaluate((element) => element.getContext('webgl2').getContextAttributes())
      await expect.poll(attributes).toMatchObject({ antialias: false })

      for (const comesBack of [true, false]) {
        await canvas.evaluate((element, restore) => {
          const extension = element.getContext('webgl2').getExtension('WEBGL_lose_context')
          if (restore)
            element.addEventListener(
              'webglcontextlost',
              () => setTimeout(() => extension.restoreContext()),
              { once: true },
            )
          extension.loseContext()
        }, comesBack)
        await expect.poll(attributes).not.toBeNull()
        await webgl.frames(2)
      }

      await page.setViewportSize({ width: 740, height: 360 })
      await expect(canvas).toHaveJSProperty(
        'width',
        await page.locator('.lx-stage').evaluate((stage) => stage.clientWidth * devicePixelRatio),
      )

      const setHidden = (hidden) =>
        page.evaluate((value) => {
          Object.defineProperty(document, 'hidden', { value, configurable: true })
          document.dispatchEvent(new Event('visibilitychange'))
        }, hidden)
      await setHidden(true)
      const { frames } = await webgl.read()
      await page.clock.setSystemTime(Date.now() + 3_600_000)
      await page.evaluate(async () => {
        for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame)
      })
      expect((await webgl.read()).frames).toEqual(frames)
      await setHidden(false)
      await webgl.frames(2)

      const before = await driver.progress(page)
      await driver.move(page)
      expect(await driver.progress(page)).not.toEqual(before)
    })
  })
}
