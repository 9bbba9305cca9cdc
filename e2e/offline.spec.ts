import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { APPS_FOLDER, expect, expectReady, reload, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { hostFolders } from '../packages/config/src/static-host.ts'
import { games } from './games.ts'

test.use({ serviceWorkers: 'allow' })

async function visitUntilKept(page, url) {
  await page.goto(`${url}?quality=low`)
  await expectReady(page)
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)
  await expect.poll(worker).toBe(`${url}sw.js`)
}

const hostAll = () =>
  hostFolders({
    '/': join(APPS_FOLDER, 'portal/dist'),
    ...Object.fromEntries(games.map(({ id, dist }) => [`/${id}/`, dist])),
  })

test('the portal keeps every game, and with the host gone no link leads to an error page', async ({
  page,
  context,
}) => {
  await skipDrawing(context)
  const host = await hostAll()
  await visitUntilKept(page, `${host.origin}/`)
  const marks = page.locator('.card-offline')
  await expect(marks).toHaveText(games.map(() => 'Not offline yet'))

  await context.setOffline(true)
  await page.getByRole('link', { name: `Play ${games[0].title}` }).click()
  await expect(page.getByRole('dialog')).toContainText('is not on this device yet')
  await page.getByRole('button', { name: 'Close' }).click()
  await context.setOffline(false)

  await page.getByRole('button', { name: 'Keep all games offline' }).dblclick()
  const bar = page.getByRole('progressbar')
  await expect.poll(() => bar.evaluate(({ position }) => position)).toBeGreaterThan(0)
  await expect(page.getByRole('status')).toHaveText(/Every game is on this/, { timeout: 60_000 })
  await expect(marks).toHaveText(games.map(() => 'Ready offline'))
  host.close()
  const devTools = await context.newCDPSession(page)
  await devTools.send('Network.clearBrowserCache')

  await page.getByRole('link', { name: 'For teachers' }).click()
  await expect(page.getByRole('heading')).toHaveText('Not on this device yet')
  await page.getByRole('link', { name: 'Back to what works offline' }).click()
  await expect(marks).toHaveText(games.map(() => 'Ready offline'))

  for (const { id, driver } of games) {
    // With no slash, as people type it.
    await page.goto(`${host.origin}/${id}?quality=low`)
    await expectReady(page)
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors')
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
    const before = await driver.progress(page)
    await driver.move(page)
    expect(await driver.progress(page)).not.toEqual(before)
  }
})

test('one visit to a game keeps it and the portal, so More games works offline', async ({
  page,
  context,
  faults,
}) => {
  await skipDrawing(context)
  const host = await hostAll()
  await visitUntilKept(page, `${host.origin}/${games[0].id}/`)
  const portalState = async () =>
    (await navigator.serviceWorker.getRegistration('/'))?.active?.state
  await expect.poll(() => page.evaluate(portalState)).toBe('activated')
  host.close()
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('link', { name: 'More games' }).click()
  await expect(page.locator('.card-offline')).toHaveText(
    games.map((_, at) => (at === 0 ? 'Ready offline' : 'Not offline yet')),
  )
  await page.getByRole('button', { name: 'Keep all games offline' }).click()
  await expect(page.getByRole('status')).toContainText('could not be kept')
  // The browser logs each download that fails.
  expect(
    faults.splice(0).filter((line) => !/load resource|fetching the script/.test(line)),
  ).toEqual([])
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
