import { expect, expectAccessible, expectReady, reload, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { games } from './games.ts'

test.beforeEach(({ context }) => skipDrawing(context))

for (const { id, driver } of games) {
  test(`${id}: settings trap and return focus, and are remembered`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await open(`${id}/`)
    await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced')
    await page.getByRole('button', { name: 'Mute' }).tap()
    const settings = page.getByRole('button', { name: 'Settings' })
    await settings.press('Enter')
    const dialog = page.getByRole('dialog', { name: 'Settings' })
    await expect(dialog).toContainText(/\d+\.\d+\.\d+/)
    await expectAccessible(page)

    for (const key of ['Shift+Tab', 'Tab', 'Shift+Tab', 'Tab', 'Tab']) {
      await page.keyboard.press(key)
      await expect(dialog.locator(':focus')).toHaveCount(1)
    }
    await page.getByRole('slider', { name: 'Effects' }).press('Home')
    await page.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
    await expect(settings).toBeFocused()

    await reload(page)
    await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true')
    await settings.click()
    await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('0')
    await page.getByRole('link', { name: 'More games' }).click()
    await expect(page.getByRole('heading', { name: 'Lexicade' })).toBeVisible()
  })

  test(`${id}: on its side, a phone shows a link beside its QR code`, async ({ page, open }) => {
    await page.setViewportSize({ width: 740, height: 360 })
    await open(`${id}/`)
    for (const name of ['Settings', 'Move my progress', 'Link or QR code']) {
      await page.getByRole('button', { name }).click()
    }
    const code = page.getByRole('img', { name: 'QR code' })
    await code.waitFor()
    await expectAccessible(page)
    await expect(code).toBeInViewport({ ratio: 1 })
    const { x, width } = await code.boundingBox()
    expect((await page.getByRole('textbox', { name: 'Link' }).boundingBox()).x).toBeGreaterThan(
      x + width,
    )
  })

  test(`${id}: it plays and shares over plain HTTP`, async ({ page, portalUrl }) => {
    // The browser maps this name to loopback, but unlike 127.0.0.1 it is no secure context.
    await page.goto(`${portalUrl.replace('127.0.0.1', 'school.test')}${id}/?quality=low`)
    await expectReady(page)
    expect(await page.evaluate(() => isSecureContext)).toBe(false)
    await driver.move(page)
    for (const name of ['Settings', 'Move my progress', 'Link or QR code', 'Copy link']) {
      await page.getByRole('button', { name }).click()
    }
    await expect(page.getByRole('textbox', { name: 'Text to copy' })).toHaveValue(/#progress=1\./)
  })
}

test('a toast leaves a dialog’s heading in view', async ({ page, context, open }) => {
  await context.grantPermissions(['clipboard-write'])
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await open('wordwalk/')
  for (const name of ['Settings', 'Move my progress', 'Link or QR code', 'Copy link']) {
    await page.getByRole('button', { name }).click()
  }
  const toast = await page.getByText('Copied').boundingBox()
  const heading = await page.getByRole('heading', { name: 'Open on another device' }).boundingBox()
  expect(toast.y).toBeGreaterThan(heading.y + heading.height)
})
