import { PETS, SCHOOL } from '../checks/school.ts'
// A school's own site, as `lexicade assemble --config` writes it.
import { expect, expectAccessible, expectReady, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { hostFolders } from '../packages/config/src/static-host.ts'
import { assembleSchool, openMenu } from './hosts.ts'

const TOP = '/school/'
const MENUS = {
  bookworm: ['Pets'],
  categories: ['Friday', 'Pets'],
  'fall-words': ['Pets', 'Our ramp'],
  wordwalk: ['Pets', 'Verbs'],
}

test('a school’s content is on its portal, at short addresses and in every game’s menu', async ({
  page,
  open,
}, { outputDir }) => {
  assembleSchool(outputDir, ['www'])
  const host = await hostFolders({ [TOP]: `${outputDir}/www` })
  await skipDrawing(page)
  await open(host.origin + TOP)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(SCHOOL)
  await expectAccessible(page)

  await page.goto(`${host.origin}${TOP}go/pets`)
  await expect(page.getByRole('listitem')).toHaveCount(4)
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Categories' }).click()
  await expect(page).toHaveURL(/categories\/#list=/)

  for (const [game, titles] of Object.entries(MENUS)) {
    await open(`${host.origin}${TOP}${game}/`)
    await openMenu(page)
    const entries = page.locator('.hosted button')
    await expect(entries).toHaveText(titles.map((title) => new RegExp(`^${title}`)))
    await entries.last().click()
    await expect(page).toHaveURL(/#(list|lesson|level)=\d+\./)
  }
  await page.close()
  host.close()
})

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('an edit reaches a pupil who has the game, and works offline @slow', async ({ context }, {
    outputDir,
  }) => {
    const only = ['www', '--only', 'categories']
    assembleSchool(outputDir, only)
    const host = await hostFolders({ [TOP]: `${outputDir}/www` })
    await skipDrawing(context)

    async function visit(path) {
      const page = await context.newPage()
      await page.goto(host.origin + TOP + path)
      await page.waitForURL(/#/)
      await expectReady(page)
      await page.waitForFunction(() => navigator.serviceWorker.controller)
      return page
    }

    const first = await visit('go/friday/')
    assembleSchool(outputDir, only, {
      'config.json': JSON.stringify({ name: 'Hill', colours: 'teal', content: 'content' }),
      'content/Pets.csv': `${PETS}cow,vaca,cow\n`,
    })
    const updating = context.waitForEvent('serviceworker')
    await first.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
    const worker = await updating
    await expect.poll(() => worker.evaluate('serviceWorker.state')).toBe('installed')
    await first.close()
    await expect.poll(() => worker.evaluate('serviceWorker.state')).toBe('activated')

    host.close()
    const page = await visit('go/friday')
    await expect(page).toHaveTitle('Categories · Hill')
    await openMenu(page)
    await expect(page.locator('.nameplate', { hasText: 'Hill' }).last()).toHaveCSS(
      'background-color',
      'rgb(0, 128, 128)',
    )
    await page.getByRole('button', { name: 'Pets 5 words' }).click()
    await expect(page).toHaveURL(/#list=/)
  })
})
