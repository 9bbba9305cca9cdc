import { APPS_FOLDER, expect, expectAccessible, expectReady, test } from '@lexicade/config/e2e'
import { listGames } from '@lexicade/config/site'

const games = listGames(APPS_FOLDER)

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
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Open the teachers’ page' }).tap()
  await expect(page).toHaveURL(/games\/teacher\/$/)
  await expectReady(page)
})

test('it shows where to continue, the daily and the streak, and ignores a damaged summary', async ({
  page,
  open,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 10, 12))
  await page.addInitScript(() => {
    const summary = (data) => JSON.stringify({ version: 1, data })
    localStorage.setItem(
      'lexicade:categories:summary',
      summary({ resume: '<b>Level 7', daily: { date: '2027-01-10', streak: 4 } }),
    )
    localStorage.setItem(
      'lexicade:bookworm:summary',
      summary({ daily: { date: '2027-01-09', streak: 2 } }),
    )
    localStorage.setItem('lexicade:wordwalk:summary', '{"version":1,"da')
  })
  await open('./')
  const card = (id) => page.locator(`[data-game=${id}]`)
  await expect(card('categories')).toContainText(/Continue: <b>Level 7.*Daily done.*4-day streak/)
  await expect(card('bookworm')).toContainText(/Play.*Today’s daily.*2-day streak/)
  await expect(card('wordwalk').getByRole('link')).toHaveText('Play WordWalk Classroom')
  await expectAccessible(page)
})
