import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchCheckout } from '../checks/scratch.ts'
import { APPS_FOLDER, expect, expectReady, test } from '../packages/config/src/e2e.ts'
import { hostFolders } from '../packages/config/src/static-host.ts'
import { games } from './games.ts'

test('five sites on five origins, one below a deep path, link to each other', async ({ page }) => {
  const copy = scratchCheckout()
  const sites = await Promise.all(
    ['portal', ...games.map(({ id }) => id)].map(async (id) => {
      const path = id === 'bookworm' ? '/library/year-7/games/' : '/'
      const host = await hostFolders({ [path]: join(copy.folder, 'apps', id, 'dist') })
      return { id, host, url: host.origin + path }
    }),
  )
  const urlOf = (id) => sites.find((site) => site.id === id).url
  copy.sh('pnpm build', {
    LEXICADE_ADDRESSES: sites.map(({ id, url }) => `${id}=${url}`).join(' '),
  })

  await page.goto(urlOf('portal'))
  for (const { id, title, driver } of games) {
    const play = page.getByRole('link', { name: `Play ${title}` })
    await play.click()
    await expectReady(page)
    expect(page.url()).toContain(urlOf(id))
    await driver.move(page)
    await page.getByRole('button', { name: 'Settings' }).click()
    await page.getByRole('link', { name: 'More games' }).click()
    await expect(page).toHaveURL(urlOf('portal'))
    // Another origin's progress cannot be seen, so the card simply links.
    await expect(play).toBeVisible()
  }
  await page.getByRole('link', { name: 'Open the teachers’ page' }).click()
  await expect(page).toHaveURL(`${urlOf('wordwalk')}teacher/`)

  for (const { host } of sites) host.close()
  copy.remove()
})

test('work at WordWalk’s origin is carried to a teachers’ site on another', async ({ page }) => {
  const copy = scratchCheckout()
  const hosts = await Promise.all(
    ['wordwalk', 'teacher'].map((id) =>
      hostFolders({ '/': join(copy.folder, 'apps', id, 'dist') }),
    ),
  )
  const [wordwalk, teacher] = hosts.map(({ origin }) => `${origin}/`)
  copy.sh('pnpm build --filter @lexicade/wordwalk', {
    LEXICADE_ADDRESSES: `portal=https://words.example wordwalk=${wordwalk} teacher=${teacher}`,
  })
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  const link = page.getByRole('textbox', { name: 'Link' })

  await page.goto(`${wordwalk}teacher/`)
  const saved = readFileSync(
    join(APPS_FOLDER, 'teacher/src/fixtures/teacher-lessons-v1.json'),
    'utf8',
  )
  await page.evaluate(
    (text) => localStorage.setItem('lexicade:wordwalk:teacher-lessons', text),
    saved,
  )
  await page.goto(teacher)
  await page.getByRole('link', { name: /^Your work is still at/ }).click()
  await press('Carry my work over')
  await press('Link or QR code')
  await page.goto(await link.inputValue())
  await press('Add backup')
  expect(page.url()).toBe(teacher)
  await press('Share Pets')
  expect(await link.inputValue()).toContain(`${wordwalk}#lesson=1.`)

  for (const host of hosts) host.close()
  copy.remove()
})
