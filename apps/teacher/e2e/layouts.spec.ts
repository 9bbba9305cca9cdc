import { join } from 'node:path'
import { APPS_FOLDER, expect, expectReady, reload, test } from '@lexicade/config/e2e'
import { hostFolders } from '@lexicade/config/static-host'
import { createResultCodec } from '@lexicade/word-data/result-code'
import lessons from '../src/fixtures/teacher-lessons-v1.json' with { type: 'json' }
import {
  button,
  field,
  mine,
  openReport,
  PAGE,
  reportRows,
  sharedMaterial,
} from './teacher-page.ts'

const [pets] = lessons.data

/** Writes as the page did when it was a part of WordWalk. */
const writeOldSave = (page, name, data) =>
  page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`lexicade:wordwalk:teacher-${name}`, JSON.stringify({ version: 1, data })],
  )

async function visit(page, url) {
  await page.goto(url)
  await expectReady(page)
}

test('on one origin, both addresses show the old page’s work, under its old routes', async ({
  page,
  open,
  portalUrl,
}) => {
  await page.goto(portalUrl)
  await writeOldSave(page, 'lessons', [pets])
  await writeOldSave(page, 'codes', `Ana ${createResultCodec(pets.shared[0]).encode([1])}`)
  await open('wordwalk/teacher/#results')
  await openReport(page, 'Pets')
  await expect(reportRows(page)).toHaveText(['Ana100%100%'])
  await page.getByRole('link', { name: 'Ana' }).click()
  await button(page, 'Delete pupil').click()
  await button(page, 'Delete').click()
  await expect.poll(() => page.evaluate('JSON.stringify(localStorage)')).not.toContain('Ana')
  await open('wordwalk/teacher/#worksheet/my-1')
  await expect(page.getByRole('heading', { name: 'Answer key: Pets' })).toBeVisible()
  await open('wordwalk/teacher/#edit/my-1')
  await field(page, 'Lesson title').fill('Renamed')
  await open('wordwalk/teacher/#lessons')
  await expect(page.getByRole('link', { name: 'Games' })).toHaveAttribute('href', portalUrl)

  await open(PAGE)
  await expect(mine(page)).toHaveText(['Renamed'])
  await open(`${PAGE}#edit/my-1`)
  await button(page, 'Delete lesson').click()
  await button(page, 'Delete').click()
  await writeOldSave(page, 'lessons', [
    pets,
    { ...pets, id: 'my-2', draft: { ...pets.draft, title: 'Later' } },
  ])
  await reload(page)
  await expect(mine(page)).toHaveText(['Later'])
})

test('WordWalk hosted alone has the whole site, whose links lead to it', async ({ page }) => {
  const host = await hostFolders({ '/english/': join(APPS_FOLDER, 'wordwalk/dist') })
  await visit(page, `${host.origin}/english/teacher/`)
  await writeOldSave(page, 'lessons', [pets])
  await reload(page)
  await expect(page.getByRole('link', { name: 'Categories maker' })).toHaveCount(0)
  await button(page, 'Share Pets').click()
  expect(await field(page, 'Link').inputValue()).toContain(`${host.origin}/english/#lesson=1.`)
  host.close()
})

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' })

  test('the page of games in turn opens again, without the teacher’s tools', async ({ page }) => {
    const host = await hostFolders({ '/teacher/': join(APPS_FOLDER, 'teacher/dist') })
    const link = `${host.origin}/teacher/play/#ready=1.animals&games=wordwalk.categories`
    await visit(page, link)
    // The shell loads its last script once the worker is ready.
    const isKept = () =>
      page.evaluate(async () => {
        const loaded = performance.getEntriesByType('resource')
        const kept = await Promise.all(loaded.map(({ name }) => caches.match(name)))
        return kept.every(Boolean) && loaded.some(({ name }) => name.includes('keep-portal'))
      })
    await expect.poll(isKept).toBe(true)
    expect(await page.evaluate(() => caches.keys())).not.toContainEqual(
      expect.stringContaining('lexicade-teacher'),
    )
    host.close()
    const devTools = await page.context().newCDPSession(page)
    await devTools.send('Network.clearBrowserCache')

    await page.goto('about:blank')
    await visit(page, `${link}&done=wordwalk&name=Ana`)
    await expect(page.getByRole('status').first()).toHaveText('Well done, Ana! 1 more to play.')
    await expect(page.locator('.step img').last()).not.toHaveJSProperty('naturalWidth', 0)
  })

  for (const [app, path] of [
    ['teacher', '/'],
    ['wordwalk', '/teacher/'],
  ]) {
    test(`after one visit to ${app}’s ${path}, a workbook is imported and shared`, async ({
      page,
    }) => {
      const host = await hostFolders({ '/': join(APPS_FOLDER, app, 'dist') })
      const url = host.origin + path
      await visit(page, url)
      const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)
      await expect.poll(worker).toBe(`${url}sw.js`)
      const devTools = await page.context().newCDPSession(page)
      const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors')
      expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
      expect(
        await page.evaluate(
          `caches.match('definitions/index.json', { ignoreSearch: true }).then(Boolean)`,
        ),
      ).toBe(false)
      host.close()
      await devTools.send('Network.clearBrowserCache')

      await reload(page)
      await button(page, 'Paste or import').click()
      await page
        .getByLabel('Choose a file')
        .setInputFiles(join(import.meta.dirname, 'fixtures/500-words.xlsx'))
      await button(page, 'Save and share').click()
      expect((await sharedMaterial(page)).entries).toHaveLength(500)
    })
  }
})
