import { expect, expectReady, test } from '@lexicade/config/e2e'
import { hostFolders } from '@lexicade/config/static-host'

test.use({ serviceWorkers: 'allow' })

test('a round is saved, and goes on offline', async ({ page }) => {
  const host = await hostFolders({ '/games/{{id}}/': 'dist' })
  await page.goto(`${host.origin}/games/{{id}}/`)
  await expectReady(page)
  await page.keyboard.type('ST')
  await page.waitForFunction(() => navigator.serviceWorker.controller)

  // A download that was still on its way would fail, and be reported as a fault.
  await page.goto('about:blank')
  host.close()
  await page.goBack()
  await expectReady(page)
  await page.getByRole('button', { name: 'A', exact: true }).click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('STAR: STA')
})
