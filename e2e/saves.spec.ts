import { readFileSync } from 'node:fs'
import { expect, expectAccessible, expectReady, reload, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { games } from './games.ts'
import { forgetSaves, leaveGame } from './leave-game.ts'

test.beforeEach(({ context }) => skipDrawing(context))

const storedEntries = (page) => page.evaluate(() => ({ ...localStorage }))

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

for (const { id, driver } of games) {
  test.describe(id, () => {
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

    test('with storage denied, play goes on beside a warning that can be folded', async ({
      page,
      open,
    }) => {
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
      await page.getByRole('button', { name: 'Not saved' }).click()
      await expect(notice).toHaveCount(1)
    })

    test('with storage full, a move can be downloaded, and is stored once there is room', async ({
      page,
      context,
      open,
    }) => {
      await open(`${id}/`)
      await page.evaluate(() => {
        window.realSetItem = Storage.prototype.setItem
        Storage.prototype.setItem = () => {
          throw new DOMException('Full', 'QuotaExceededError')
        }
      })
      const dismiss = page.getByRole('button', { name: 'Dismiss' })
      await page.addLocatorHandler(dismiss, () => dismiss.click(), { times: 1 })
      await driver.move(page)
      const progress = await driver.progress(page)
      await page.getByRole('button', { name: 'Not saved' }).click()
      await expectAccessible(page)
      const download = page.waitForEvent('download')
      await page.getByRole('button', { name: 'Download my work' }).click()
      const { saves } = JSON.parse(readFileSync(await (await download).path(), 'utf8'))

      const leaving = page.waitForEvent('dialog')
      await page.evaluate(() => void setTimeout(() => location.reload()))
      expect((await leaving).type()).toBe('beforeunload')
      await (await leaving).dismiss()

      await page.evaluate(() => void (Storage.prototype.setItem = window.realSetItem))
      const other = await context.newPage()
      await leaveGame(other, page.url())
      await other.evaluate(() => localStorage.setItem('room', 'made'))
      await other.close()
      await expect(page.getByText('Not saved')).toBeHidden()
      expect(JSON.parse((await storedEntries(page))[`lexicade:${id}:progress`])).toEqual(
        saves.progress,
      )
      await reload(page)
      await expect.poll(() => driver.progress(page)).toEqual(progress)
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
        await forgetSaves(page)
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
