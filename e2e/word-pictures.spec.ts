import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { APPS_FOLDER, expect, expectReady, test } from '../packages/config/src/e2e.ts'
import { hostFolders } from '../packages/config/src/static-host.ts'

test.use({ serviceWorkers: 'allow' })

const dist = join(APPS_FOLDER, 'wordwalk/dist')

async function widthOf(name) {
  const image = new Image()
  image.src = `pictures/${name}.svg`
  await image.decode()
  return image.naturalWidth
}

async function isCached(name) {
  return Boolean(await caches.match(`pictures/${name}.svg`, { ignoreSearch: true }))
}

test('ready pictures work offline after one visit, and others once they are shown', async ({
  page,
}) => {
  const host = await hostFolders({ '/school/': dist })
  await page.goto(`${host.origin}/school/?quality=low`)
  await expectReady(page)
  await page.waitForFunction(() => navigator.serviceWorker.controller)
  expect(await page.evaluate(isCached, 'flamingo')).toBe(false)
  await page.evaluate(widthOf, 'flamingo')
  await expect.poll(() => page.evaluate(isCached, 'flamingo')).toBe(true)

  host.close()
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Network.clearBrowserCache')
  await page.reload()
  await expectReady(page)
  expect(await page.evaluate(widthOf, 'giraffe')).toBe(256)
  expect(await page.evaluate(widthOf, 'flamingo')).toBe(256)
})

test('a site with pictures carries their licences', () => {
  expect(readFileSync(join(dist, 'licences.txt'), 'utf8')).toMatch(
    /Microsoft.*Emojibase.*Unicode, Inc/s,
  )
})
