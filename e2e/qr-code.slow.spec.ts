import readQrCode from 'jsqr'
import { PNG } from 'pngjs'
import { expect, expectReady, test } from '../packages/config/src/e2e.ts'
import { materialFragment } from '../packages/word-data/src/links/material-link.ts'
import { findReadyLesson } from '../packages/word-data/src/ready/ready-lessons.ts'

test.use({ viewport: { width: 1366, height: 650 }, deviceScaleFactor: 1 })

async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot({ animations: 'disabled' }))
  return readQrCode(new Uint8ClampedArray(data), width, height)?.data
}

test('a shared list’s QR code is read back from a screenshot, and plays', async ({
  page,
  open,
}) => {
  // A dense code. It must stay below version 23 (1,004 characters), which jsQR cannot read.
  const list = findReadyLesson('transport').material
  await open(`teacher/${await materialFragment({ ...list, entries: list.entries.slice(0, 9) })}`)
  await page.getByRole('button', { name: 'Save and share' }).click()
  await page.getByRole('button', { name: 'Share WordWalk Classroom' }).click()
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
