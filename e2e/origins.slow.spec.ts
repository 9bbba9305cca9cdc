import { join } from 'node:path'
import { scratchCheckout } from '../checks/scratch.ts'
import { expect, expectReady, test } from '../packages/config/src/e2e.ts'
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
