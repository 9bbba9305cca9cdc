import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { APPS_FOLDER, expect, expectReady, reload, test } from '../packages/config/src/e2e.ts'
import { hostFolders } from '../packages/config/src/static-host.ts'
import { games } from './games.ts'

test.use({ serviceWorkers: 'allow' })

async function visitUntilKept(page, url) {
  await page.goto(`${url}?quality=low`)
  await expectReady(page)
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)
  await expect.poll(worker).toBe(`${url}sw.js`)
}

test('after one visit each, the portal and every game on one origin work with the host gone', async ({
  page,
}) => {
  const host = await hostFolders({
    '/': join(APPS_FOLDER, 'portal/dist'),
    ...Object.fromEntries(games.map(({ id, dist }) => [`/${id}/`, dist])),
  })
  // The portal first, so that its worker is there to get in the way.
  await visitUntilKept(page, `${host.origin}/`)
  const devTools = await page.context().newCDPSession(page)
  for (const { id } of games) {
    await visitUntilKept(page, `${host.origin}/${id}/`)
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors')
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
  }
  host.close()
  await devTools.send('Network.clearBrowserCache')

  for (const { id, title, driver } of games) {
    await page.goto(`${host.origin}/`)
    await expect(page.getByRole('heading', { name: title })).toBeVisible()
    await page.goto(`${host.origin}/${id}/?quality=low`)
    await expectReady(page)
    const before = await driver.progress(page)
    await driver.move(page)
    expect(await driver.progress(page)).not.toEqual(before)
  }
})

for (const { id, title, dist } of games) {
  test(`${id}: an update waits until the game is closed`, async ({ page, context }, testInfo) => {
    const folder = testInfo.outputPath('site')
    cpSync(dist, folder, { recursive: true })
    const host = await hostFolders({ '/': folder })
    await visitUntilKept(page, `${host.origin}/`)

    const edit = (file, from, to) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to))
    edit('index.html', /<title>.*<\/title>/, '<title>Updated</title>')
    edit('sw.js', /(url:"index.html",revision:")/, '$1updated')
    const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready)
    await registration.evaluate((current) => current.update())
    await expect
      .poll(() => registration.evaluate(({ waiting }) => waiting?.state))
      .toBe('installed')
    await reload(page)
    await expect(page).toHaveTitle(new RegExp(title))

    await page.close()
    // The new worker has nothing waiting behind it once it has taken over.
    const worker = context.serviceWorkers().at(-1)
    const isInCharge = () => worker.evaluate('!registration.waiting && registration.active.state')
    await expect.poll(isInCharge).toBe('activated')
    const next = await context.newPage()
    await next.goto(`${host.origin}/?quality=low`)
    await expect(next).toHaveTitle('Updated')
    host.close()
  })
}
