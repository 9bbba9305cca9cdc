// Each game alone, from its zip, in another origin's frame, on a host that serves no folders.
import { readFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { writeFiles } from '../apps/cli/src/write-files.ts'
import { expect, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { hostFolders } from '../packages/config/src/static-host.ts'
import { games } from './games.ts'
import { assembleSchool, openMenu } from './hosts.ts'

const TOP = '/html/123/'

async function countPixels(src) {
  const image = Object.assign(new Image(), { src })
  await image.decode()
  const pen = new OffscreenCanvas(64, 64).getContext('2d')
  pen.drawImage(image, 0, 0, 64, 64)
  return new Uint32Array(pen.getImageData(0, 0, 64, 64).data.buffer).filter(Boolean).length
}

for (const { id } of games) {
  test(`${id} stands alone with no dead link`, async ({ page, faults }, { outputDir }) => {
    assembleSchool(outputDir, ['game.zip', '--zip', '--only', id])
    const files = unzipSync(readFileSync(`${outputDir}/game.zip`))
    writeFiles(`${outputDir}/www`, Object.entries(files))
    const game = await hostFolders({ [TOP]: `${outputDir}/www` })
    const top = game.origin + TOP
    const shopPage = `<link rel="icon" href="data:,"><body style="margin:0"><iframe src="${top}index.html?quality=low" width="360" height="730" frameborder="0"></iframe>`
    writeFiles(outputDir, [['shop/index.html', shopPage]])
    const shop = await hostFolders({ '/': `${outputDir}/shop` })
    await skipDrawing(page)
    await page.goto(shop.origin)
    const frame = page.frames()[1]

    async function expectLiveLinks() {
      await expect(frame.locator('html')).toHaveAttribute('data-state', 'ready')
      const links = await frame
        .locator('a[href], link[href]')
        .evaluateAll((all) => all.map(({ href }) => href))
      const paths = links.map((link) => link.replace(top, '').replace(/[?#].*/, ''))
      expect(paths.filter((path) => !files[path])).toEqual([])
    }

    await expectLiveLinks()
    await frame.getByRole('button', { name: 'Settings' }).click()
    await frame.getByRole('link', { name: 'Licences' }).waitFor()
    await expectLiveLinks()
    await frame.getByRole('button', { name: 'Close' }).click()
    await openMenu(frame)
    await frame.locator('.hosted').waitFor()
    await expectLiveLinks()
    await frame.getByRole('button', { name: 'Pets' }).first().click()
    await frame.getByRole('textbox', { name: /name or list number/ }).waitFor()
    const cat = await frame.evaluate(countPixels, 'pictures/c.svg#cat')
    expect(cat).toBeGreaterThan(0)
    expect(await frame.evaluate(countPixels, 'pictures/c.svg#cow')).not.toBe(cat)

    for (const path of Object.keys(files).filter((file) =>
      /^(maker|teacher|go)\/index/.test(file),
    )) {
      await frame.goto(top + path)
      await expectLiveLinks()
    }
    await page.close()
    for (const host of [game, shop]) host.close()
    // Chrome logs this for any `autofocus` in another origin's frame.
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.startsWith('Blocked autofocus')))
  })
}
