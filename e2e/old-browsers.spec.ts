import { expect, test } from '../packages/config/src/e2e.ts'
import { games } from './games.ts'

const PAGES = [
  ...games.map(({ id }) => `${id}/`),
  'teacher/',
  'wordwalk/teacher/',
  'categories/maker/',
]

async function expectRefusal(page, url) {
  await page.goto(url)
  await expect(page.locator('html')).toHaveAttribute('data-state', 'error')
  await expect(page.getByRole('alert')).toHaveText(/too old.*Chrome 100 or Safari 16\.4/)
  await expect(page.getByRole('progressbar')).toBeHidden()
}

for (const path of PAGES) {
  test(`${path} tells a browser that is below the floor so`, async ({ page, portalUrl }) => {
    await page.addInitScript('delete window.CompressionStream')
    await expectRefusal(page, portalUrl + path)
  })

  test(`${path} tells a browser that cannot parse it so`, async ({ page, portalUrl, faults }) => {
    const script = { contentType: 'text/javascript', body: 'class A { future {} }' }
    await page.route('**/assets/*.js', (route) => route.fulfill(script))
    await expectRefusal(page, portalUrl + path)
    expect(faults.splice(0)).not.toEqual([])
  })
}
