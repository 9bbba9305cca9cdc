import readQrCode from 'jsqr'
import { PNG } from 'pngjs'
import { expect, expectReady, test } from '../packages/config/src/e2e.ts'

test.use({ viewport: { width: 1366, height: 650 }, deviceScaleFactor: 1 })

async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot({ animations: 'disabled' }))
  return readQrCode(new Uint8ClampedArray(data), width, height)?.data
}

test('a shared list’s QR code is read back from a screenshot, and plays', async ({
  page,
  open,
}) => {
  await open('teacher/')
  // A copy of a ready list travels whole, so its code is nearly as dense as any that is offered.
  for (const name of [/^Getting around/, 'Edit a copy', 'Share']) {
    await page.getByRole('button', { name, exact: true }).click()
  }
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue()
  expect(link.length).toBeGreaterThan(800)
  expect(await scan(page)).toBe(link)

  await page.getByRole('button', { name: 'Show full screen' }).click()
  const scanned = await scan(page)
  expect(scanned).toBe(link)
  await page.goto(scanned)
  await expectReady(page)
  await expect(page.getByText('Getting around').first()).toBeAttached()
})
