// What the game host and the shell promise to the players of every game.
import { centreOf, expect, expectReady, reload, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { games } from './games.ts'
import { forgetSaves } from './leave-game.ts'

const MARK = /Replay|Test play/
const button = (page, name) => page.getByRole('button', { name, exact: true }).last()
const dialogs = (page) => page.getByRole('dialog')
const follow = (page, fragment) => page.evaluate((hash) => location.assign(hash), fragment)

test.use({ timezoneId: 'UTC' })
test.beforeEach(async ({ page }) => {
  await skipDrawing(page)
  await page.clock.setFixedTime('2026-12-25T12:00:00Z')
})

for (const { id, driver } of games) {
  const expectShown = (page, name) => expect.poll(() => driver.shown(page)).toMatch(name)

  test.describe(id, () => {
    test('the address names what is in play, and Back closes a dialog or goes back one screen', async ({
      page,
      open,
    }) => {
      await open(`${id}/`)
      const [first, firstUrl] = [await driver.shown(page), page.url()]
      for (const name of ['Settings', 'Move my progress']) await button(page, name).click()
      await expect(dialogs(page).last()).toContainText(/moves your progress in /)
      for (const left of [1, 0]) {
        await page.goBack()
        await expect(dialogs(page)).toHaveCount(left)
      }
      expect(page.url()).toBe(firstUrl)

      await driver.leave(page)
      await expect(page).not.toHaveURL(firstUrl)
      await expect.poll(() => driver.shown(page)).not.toBe(first)
      const [second, secondUrl] = [await driver.shown(page), page.url()]
      // A dialog that was closed by its button costs no press of Back, even after a reload.
      for (const name of ['Settings', 'Close']) await button(page, name).click()
      await reload(page)
      await expectShown(page, second)
      await page.goBack()
      await expectShown(page, first)
      await page.goForward()
      await expectShown(page, second)

      for (const [fragment, isKnown, name] of [
        ['#level=2', driver.hasLevels, /(Level|Page) 2/],
        ['#daily=2026-12-03', driver.hasDailies, /3 Dec/],
        ['#daily=2026-12-26', false],
        ['#level=999', false],
      ]) {
        const before = page.url()
        await follow(page, fragment)
        if (isKnown) await expectShown(page, name)
        else await button(page, 'OK').click()
        await expect(page).toHaveURL(isKnown ? new URL(fragment, before).href : before)
      }

      await forgetSaves(page)
      await page.goto(secondUrl)
      await expectReady(page)
      await expectShown(page, second)
    })

    test('a second tap misses what the first has brought up, and a tap elsewhere does not wait', async ({
      page,
      open,
    }) => {
      await open(`${id}/`)
      const control = (await driver.replacedControl?.(page)) ?? button(page, 'Settings')
      const { x, y } = await centreOf(control)
      await control.evaluate((first) => {
        const strays = Object.assign(window, { strays: [] }).strays
        const note = ({ target }) => first.contains(target) || strays.push(target.className)
        for (const type of ['pointerdown', 'click']) document.addEventListener(type, note)
      })
      // With animations stopped, the moment of a double tap lasts for as long as the test needs.
      const devTools = await page.context().newCDPSession(page)
      await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 })
      await page.touchscreen.tap(x, y)
      await expect(page.locator('.lx-shield').first()).toBeAttached()
      await page.touchscreen.tap(x + 6, y + 6)
      expect(await page.evaluate('strays')).toEqual([])
      await page.touchscreen.tap(x, y > 200 ? y - 80 : y + 80)
      expect(await page.evaluate('strays')).not.toEqual([])
      await devTools.send('Animation.setPlaybackRate', { playbackRate: 1 })
      await expect(page.locator('.lx-shield')).toHaveCount(0)
    })

    test('a failed download offers Retry, and play goes on', async ({ page, open, faults }) => {
      await open(`${id}/`)
      await driver.move(page)
      await page.route('**/assets/settings-dialog*', (route) => route.abort())
      await button(page, 'Settings').click()
      await expect(dialogs(page)).toContainText('could not be downloaded')
      await page.keyboard.press('Escape')
      await driver.move(page)

      await button(page, 'Settings').click()
      await button(dialogs(page), 'Retry').click()
      await expect(button(page, 'Reload the page')).toBeVisible()
      await page.unrouteAll()
      await button(dialogs(page), 'Retry').click()
      await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible()
      await expectReady(page)
      expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([])
    })

    test('a replay or test play is marked, and leaves the first result as it was', async ({
      page,
      open,
    }) => {
      await open(`${id}/`)
      await driver.finish(page)
      const [first, firstUrl] = [await driver.progress(page), page.url()]
      expect(await driver.shown(page)).not.toMatch(MARK)

      await driver.replay(page)
      await expectShown(page, MARK)
      await expect(page.locator(':focus')).toHaveCount(1)
      await reload(page)
      await expectShown(page, MARK)
      await page.goBack()
      await expect(page).toHaveURL(firstUrl)
      await expect.poll(() => driver.shown(page)).not.toMatch(MARK)
      expect(await driver.progress(page)).toEqual(first)
    })
  })
}
