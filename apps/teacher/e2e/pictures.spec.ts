import { expect, expectAccessible, reload, test } from '@lexicade/config/e2e'
import { LIST_LIMITS } from '@lexicade/word-data/word-list'
import {
  backupOf,
  button,
  cell,
  dialog,
  download,
  listOf,
  PAGE,
  restore,
  sharedMaterial,
} from './teacher-page.ts'

/** Drops files. A photo is noise, which is the hardest to shrink; a `size` makes a file of zeros. */
async function drop(page, selector, files) {
  const dataTransfer = await page.evaluateHandle(async (wanted) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 500 })
    const noise = new ImageData(600, 500)
    noise.data.forEach((_, at) => (noise.data[at] = Math.random() * 256))
    canvas.getContext('2d').putImageData(noise, 0, 0)
    const photo = await new Promise((resolve) => canvas.toBlob(resolve))
    const transfer = new DataTransfer()
    for (const { name, size } of wanted) {
      transfer.items.add(
        new File([size ? new Uint8Array(size) : photo], name, { type: 'image/png' }),
      )
    }
    return transfer
  }, files)
  await page.dispatchEvent(selector, 'drop', { dataTransfer })
}

test.beforeEach(async ({ page, open }) => {
  await open(PAGE)
  await restore(page, backupOf([listOf('Home', 'living room', 'café', 'oven', 'sink', 'horse')]))
  await open(`${PAGE}#edit/list-0`)
})

for (const format of ['webp', 'jpeg']) {
  test(`own pictures are matched, shrunk to ${format}, and travel in the file`, async ({
    page,
  }) => {
    if (format === 'jpeg') {
      // As in Safari, which gives a PNG when it is asked for WebP.
      await page.evaluate(() => {
        const { toDataURL } = HTMLCanvasElement.prototype
        HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
          return toDataURL.call(this, type.replace('webp', 'png'), quality)
        }
      })
    }
    await drop(page, 'body', [
      { name: '01_Living-Room.PNG' },
      { name: 'cafe (2).png' },
      { name: 'IMG_7.png' },
      { name: 'oven.png', size: 21 * 1024 * 1024 },
      { name: 'sink.png', size: 9 },
    ])
    await expect(dialog(page)).toContainText(
      /2 pictures added.*IMG_7.*oven.png is larger than the limit of 20 MB.*sink.png could not be read/,
    )
    await expectAccessible(page)
    await button(page, 'Done').tap()
    await drop(page, '[data-row="3"]', [{ name: 'IMG_7.png' }])
    await expect(cell(page, 'Change picture 4')).toBeVisible()
    await reload(page)

    await button(page, 'Share').tap()
    await button(page, 'Share Categories').tap()
    await expect(dialog(page)).toContainText(/in the file only.*leave out 3 pictures/)
    await page.keyboard.press('Escape')
    expect(JSON.stringify(await sharedMaterial(page))).not.toContain('picture')
    const file = await download(page, 'Save the file')
    const pictures = JSON.parse(file.buffer).entries.map(({ picture = '' }) => picture)
    expect(pictures.map((url) => url.startsWith(`data:image/${format}`))).toEqual([
      true,
      true,
      false,
      true,
      false,
    ])
    expect(Math.max(...pictures.map(({ length }) => length))).toBeLessThanOrEqual(
      LIST_LIMITS.ownPicture,
    )

    await page.getByRole('dialog').press('Escape')
    await button(page, 'Back to the library').tap()
    await button(page, 'Paste or import').tap()
    await page.getByLabel('Choose a file').setInputFiles(file)
    await button(page, 'Save and share').tap()
    expect((await download(page, 'Save the file')).buffer).toEqual(file.buffer)
  })
}

test('more than 500 pictures are refused at once', async ({ page }) => {
  await drop(
    page,
    'body',
    Array.from({ length: 501 }, (_, at) => ({ name: `${at}.png`, size: 1 })),
  )
  await expect(dialog(page)).toContainText('That is 501 pictures. The limit is 500')
})

test('the picker opens at the word’s own picture, and fetches only what it shows', async ({
  page,
}) => {
  const fetched = []
  page.on('request', (request) => request.url().includes('/pictures/') && fetched.push(request))
  await cell(page, 'Add picture 5').tap()
  await expect(page.locator('.pictures button').first()).toHaveText('horse')
  await page.getByRole('searchbox').fill('')
  await expectAccessible(page)
  await page.getByRole('searchbox').fill('zebra')
  await button(page, 'zebra').tap()
  await expect(cell(page, 'Change picture 5').locator('img')).toHaveJSProperty('naturalWidth', 256)
  expect(fetched.length).toBeLessThan(100)
})
