import { readFileSync } from 'node:fs'
import { expect, expectAccessible, expectReady, reload, test } from '../packages/config/src/e2e.ts'
import { games } from './games.ts'

const storedEntries = (page) => page.evaluate(() => ({ ...localStorage }))

/** Goes to an empty page on the same origin, where no game is running to mend or write saves. */
async function leaveGame(page) {
  const body = '<link rel="icon" href="data:,">'
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body }), {
    times: 1,
  })
  await page.goto(new URL('/empty', page.url()).href)
}

/** Rewrites every save, but not its backup. */
async function spoilSaves(page, spoil: (text: string) => string) {
  const entries = Object.entries<string>(await storedEntries(page))
  const spoilt = entries
    .filter(([key]) => key.split(':').length === 3)
    .map(([key, text]) => [key, spoil(text)])
  const href = page.url()
  await leaveGame(page)
  await page.evaluate(
    (pairs) => pairs.forEach(([key, text]) => localStorage.setItem(key, text)),
    spoilt,
  )
  await page.goto(href)
  await expectReady(page)
  return Object.fromEntries(spoilt)
}

for (const { id, driver, turn } of games) {
  test.describe(id, turn, () => {
    test('a damaged save is set aside, and a newer one is left untouched', async ({
      page,
      open,
    }) => {
      await open(`${id}/`)
      await driver.move(page)
      const progress = await driver.progress(page)

      for (const spoil of [(text) => text.slice(0, -9), () => '{"version":1,"data":[[7]]}']) {
        const spoilt = await spoilSaves(page, spoil)
        await expect(page.getByText('the last good copy was restored')).toBeVisible()
        await expect.poll(() => driver.progress(page)).toEqual(progress)
        const stored = await storedEntries(page)
        for (const [key, text] of Object.entries(spoilt)) {
          expect(JSON.parse(stored[`${key}:damaged`]).data).toBe(text)
        }
      }

      const newer = await spoilSaves(page, () => '{"version":999,"data":"from the future"}')
      await page.getByText('saved by a newer version').waitFor()
      await page.getByRole('button', { name: 'Dismiss' }).click()
      await driver.move(page)
      expect(await storedEntries(page)).toMatchObject(newer)
    })

    test('with storage denied, play goes on after one notice', async ({ page, open }) => {
      await page.addInitScript(() => {
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Denied', 'SecurityError')
          },
        })
      })
      await open(`${id}/`)
      const notice = page.getByText('storage is full or switched off')
      await expect(notice).toHaveCount(1)
      await page.getByRole('button', { name: 'Dismiss' }).click()
      const before = await driver.progress(page)
      await driver.move(page)
      expect(await driver.progress(page)).not.toEqual(before)
      await expect(notice).toHaveCount(0)
    })

    test('a second tab carries on from the first, and overwrites nothing', async ({
      page,
      context,
      open,
    }) => {
      await open(`${id}/`)
      const other = await context.newPage()
      await other.goto(page.url())
      await expectReady(other)
      await driver.move(page)
      const afterFirst = await driver.progress(page)
      await expect.poll(() => driver.progress(other)).toEqual(afterFirst)
      await driver.move(other)
      const afterSecond = await driver.progress(other)
      await other.close()
      await reload(page)
      await expect.poll(() => driver.progress(page)).toEqual(afterSecond)
    })

    test('progress moves to an empty device by file and by link', async ({ page, open }) => {
      await open(`${id}/`)
      await driver.move(page)
      const [address, progress] = [page.url(), await driver.progress(page)]
      const openTransfer = async () => {
        await page.getByRole('button', { name: 'Settings' }).click()
        await page.getByRole('button', { name: 'Move my progress' }).click()
      }
      const openOnEmptyDevice = async (url) => {
        await leaveGame(page)
        await page.evaluate(() => localStorage.clear())
        await page.goto(url)
        await expectReady(page)
      }

      await openTransfer()
      const download = page.waitForEvent('download')
      await page.getByRole('button', { name: 'Save a file' }).click()
      const buffer = readFileSync(await (await download).path())
      await page.getByRole('button', { name: 'Link or QR code' }).click()
      const link = await page.getByRole('textbox', { name: 'Link' }).inputValue()
      await expectAccessible(page)

      await openOnEmptyDevice(address)
      await openTransfer()
      const file = page.getByLabel('Open a progress file')
      await file.setInputFiles({
        name: 'cut.json',
        mimeType: 'application/json',
        buffer: buffer.subarray(0, 40),
      })
      await expect(page.getByText('part of it is missing')).toBeVisible()
      await file.setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer })
      await page.getByText('Progress added').waitFor()
      await page.getByRole('dialog').last().getByRole('button', { name: 'Close' }).click()
      await page.getByRole('button', { name: 'Close' }).click()
      await expect.poll(() => driver.progress(page)).toEqual(progress)

      await openOnEmptyDevice(link.replace('#', '?quality=low#'))
      await page.getByRole('button', { name: 'Add progress' }).click()
      await expect.poll(() => driver.progress(page)).toEqual(progress)
    })
  })
}
