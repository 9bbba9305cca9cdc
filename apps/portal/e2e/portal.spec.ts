import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  APPS_FOLDER,
  expect,
  expectAccessible,
  expectReady,
  readSave,
  test,
} from '@lexicade/config/e2e'
import { listGames } from '@lexicade/config/site'
import { skipDrawing } from '@lexicade/config/skip-drawing'
import { hostFolders } from '@lexicade/config/static-host'

const games = listGames(APPS_FOLDER)
const dailies = games.filter(({ hasDaily }) => hasDaily)

const card = (page, id) => page.locator(`[data-game=${id}] a`)
const daily = (page, id) => page.locator(`[data-daily=${id}]`)

/** As another tab would. */
function store(page, saves) {
  return page.evaluate((entries) => {
    for (const [key, save] of Object.entries(entries)) {
      localStorage.setItem(
        `lexicade:${key}`,
        typeof save === 'string' ? save : JSON.stringify(save),
      )
    }
    dispatchEvent(new Event('storage'))
  }, saves)
}

async function expectOnFirstScreen(page, selector) {
  for (const [width, height] of [
    [1366, 650],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height })
    for (const link of await page.locator(selector).all()) {
      await expect(link).toBeInViewport({ ratio: 1 })
    }
  }
}

/** A fifth game goes on a row of its own. */
const FIRST_FOUR = '.card:nth-child(-n + 4) a, header a'

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('every game has a card, a picture and a link that works', async ({
    page,
    open,
    request,
  }) => {
    await open('./')
    await expect(page.locator('.card h2')).toHaveText(games.map(({ title }) => title))
    await expect(page.getByRole('heading', { name: 'Privacy' })).toBeVisible()
    const addresses = await page
      .locator('a, img')
      .evaluateAll((all) => all.map((each) => each.href ?? each.src))
    for (const address of addresses) await expect(await request.get(address)).toBeOK()
  })
})

test('it is accessible on a phone, and leads teachers to their page', async ({ page, open }) => {
  await open('./')
  await expectOnFirstScreen(page, FIRST_FOUR)
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Open the teachers’ page' }).tap()
  await expect(page).toHaveURL(/games\/teacher\/$/)
  await expectReady(page)
})

test('a returning player sees Today first, which follows midnight', async ({ page, open }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 10, 23, 30))
  await open('./')
  const done = (line, streak) => ({
    daily: { date: '2027-01-10', streak },
    results: { '2027-01-10': line },
  })
  const resume = { resume: '<b>Level 7', resumeAt: '#level=7' }
  await store(page, {
    'categories:summary': { version: 2, data: { ...resume, ...done('Solved', 4) } },
    'bookworm:summary': { version: 1, data: { daily: { date: '2027-01-09', streak: 2 } } },
    'wordwalk:summary': '{"version":1,"da',
  })
  await expect(page.locator('main > *').first()).toContainText(`1 of ${dailies.length} done`)
  await expect(daily(page, 'categories')).toHaveText(/Solved4-day streak/)
  await expect(daily(page, 'bookworm')).toHaveText(/Not played yet2-day streak/)
  await expect(card(page, 'categories')).toHaveText('Continue Categories <b>Level 7')
  await expect(card(page, 'categories')).toHaveAttribute('href', /categories\/#level=7$/)
  await expect(card(page, 'wordwalk')).toHaveText('Play WordWalk Classroom')

  const others = dailies
    .slice(1)
    .map(({ id }) => [`${id}:summary`, { version: 2, data: done('12,345 points', 1) }])
  await store(page, Object.fromEntries(others))
  await expect(page.getByText('Next in 0:30:00')).toBeVisible()
  await expectOnFirstScreen(page, `${FIRST_FOUR}, .today a`)
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Share my day' }).tap()
  await expect(page.getByRole('textbox')).toHaveValue(
    /^Lexicade · 10 January 2027\nCategories: Solved · 4-day streak\nBookworm 3D: 12,345 points\n/,
  )
  await page.keyboard.press('Escape')

  await page.clock.setFixedTime(new Date(2027, 0, 11, 0, 0, 1))
  await expect(daily(page, 'categories')).toHaveText(/Not played yet4-day streak/)
  await expect(page.getByRole('button', { name: 'Share my day' })).toBeHidden()
})

test('one link or file moves every game, and each merges it with its own', async ({
  page,
  open,
}) => {
  await skipDrawing(page)
  const levels = (won) => ({
    version: 1,
    data: {
      hasVisited: true,
      games: {},
      levels: { [won]: ['won', 0, 0] },
      dailies: {},
      endless: 0,
    },
  })
  await open('./')
  await store(page, {
    'categories:progress': levels(1),
    'wordwalk:progress': { version: 1, data: { stars: 2 } },
  })
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save a file' }).click()
  const buffer = readFileSync(await (await download).path())
  await page.getByRole('button', { name: 'Get a link' }).click()
  const link = await page.getByRole('textbox').inputValue()

  await page.evaluate(() => localStorage.clear())
  await store(page, { 'categories:progress': levels(2) })
  await page.goto(link)
  await page.getByRole('button', { name: 'Add progress' }).click()
  await expect(page.getByRole('dialog')).toContainText(/added to .*Categories/)
  await open('categories/')
  await open('./')
  await expect(card(page, 'categories')).toHaveText('Continue Categories Level 3')

  // The same file, opened in one of the games.
  await page.evaluate(() => localStorage.clear())
  await open('categories/')
  for (const name of ['Settings', 'Move my progress'])
    await page.getByRole('button', { name }).click()
  await page
    .getByLabel('Open a progress file')
    .setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer })
  await page
    .getByText(/Progress added to .*WordWalk/)
    .first()
    .waitFor()
  await expect(page.getByRole('switch', { name: /other games.*WordWalk/ })).toBeChecked()
  await open('wordwalk/')
  expect(await readSave(page, 'wordwalk', 'progress')).toEqual({ stars: 2 })
})

test('over plain HTTP it says why games cannot be kept offline', async ({ page, portalUrl }) => {
  await page.goto(portalUrl.replace('127.0.0.1', 'school.test'))
  await expect(page.getByRole('status')).toContainText('https://')
  await expect(page.getByRole('button', { name: 'Keep all games offline' })).toBeHidden()
})

test.describe('with games that are listed on its own origin', () => {
  test.use({ serviceWorkers: 'allow' })

  test('one that has no worker is named, and does not hold up the rest', async ({
    page,
    faults,
  }, testInfo) => {
    const [portal, withWorker] = ['portal', 'game'].map((name) => testInfo.outputPath(name))
    cpSync(join(APPS_FOLDER, 'portal/dist'), portal, { recursive: true })
    mkdirSync(withWorker)
    writeFileSync(join(withWorker, 'sw.js'), '')
    const listed = (template, id) => {
      const values = { id, title: id, url: `/${id}/`, picture: 'icon.svg' }
      return template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name] ?? '')
    }
    const html = readFileSync(join(portal, 'index.html'), 'utf8').replace(
      /<template id="listed-card">(.*?)<\/template>/s,
      (_, template) => listed(template, 'chess') + listed(template, 'ladder'),
    )
    writeFileSync(join(portal, 'index.html'), html)
    const ids = [...games.map(({ id }) => id), 'ladder']
    const host = await hostFolders({
      '/': portal,
      ...Object.fromEntries(ids.map((id) => [`/${id}/`, withWorker])),
    })

    await page.goto(host.origin)
    const keepAll = page.getByRole('button', { name: 'Keep all games offline' })
    await keepAll.click()
    const promise = 'Every game but chess is on this device, and works offline.'
    await expect(page.getByRole('status')).toHaveText(promise)
    await page.reload()
    await expect(page.getByRole('status')).toHaveText(promise)
    await expect(keepAll).toBeHidden()
    await expect(page.locator('[data-listed] .card-offline')).toHaveText([
      'Needs a connection',
      'Ready offline',
    ])
    expect(faults.splice(0).filter((fault) => !fault.includes('404'))).toEqual([])
    host.close()
  })
})
