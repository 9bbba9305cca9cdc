// Plays each built game to a good moment, and writes its card and social preview to its pictures/.
// The portal and the teachers' site get a preview alone. The docs show these same files.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { games, type Driver } from '../e2e/games.ts'
import { APPS_FOLDER, expectReady } from '../packages/config/src/e2e.ts'
import { BROWSER_FLAGS, findBrowser } from '../packages/config/src/find-browser.ts'
import { hostFolders } from '../packages/config/src/static-host.ts'

interface Shot {
  file: string
  format: 'webp' | 'jpeg'
  quality: number
  viewport: { width: number; height: number }
}

/** Four cards must fit the portal's download budget. */
const CARD: Shot = {
  file: 'card.webp',
  format: 'webp',
  quality: 78,
  viewport: { width: 960, height: 600 },
}
const SOCIAL: Shot = {
  file: 'social.jpg',
  format: 'jpeg',
  quality: 82,
  viewport: { width: 1200, height: 630 },
}

const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS })

async function photograph(
  folder: string,
  shot: Shot,
  pose?: (page: Page) => Promise<void>,
): Promise<void> {
  const host = await hostFolders({ '/': join(folder, 'dist') })
  const page = await browser.newPage({
    viewport: shot.viewport,
    hasTouch: true,
    serviceWorkers: 'block',
  })
  await page.goto(`${host.origin}/?quality=high`)
  await expectReady(page)
  await pose?.(page)
  // Playwright's own screenshots cannot be WebP.
  const devTools = await page.context().newCDPSession(page)
  const { data } = await devTools.send('Page.captureScreenshot', {
    format: shot.format,
    quality: shot.quality,
  })
  mkdirSync(join(folder, 'pictures'), { recursive: true })
  writeFileSync(join(folder, 'pictures', shot.file), data, 'base64')
  console.log(`Wrote ${join(folder, 'pictures', shot.file)}`)
  await page.close()
  host.close()
}

async function stage(page: Page, driver: Driver): Promise<void> {
  await driver.pose(page)
  await page
    .locator(driver.clutter)
    .evaluateAll((parts) => parts.forEach(({ style }) => (style.display = 'none')))
  await driver.freeze?.(page)
}

const wanted = process.argv.slice(2)
const isWanted = (id: string): boolean => wanted.length === 0 || wanted.includes(id)
for (const { folder, driver } of games.filter(({ id }) => isWanted(id))) {
  for (const shot of [CARD, SOCIAL]) await photograph(folder, shot, (page) => stage(page, driver))
}
for (const id of ['portal', 'teacher'].filter(isWanted)) {
  await photograph(join(APPS_FOLDER, id), SOCIAL, async (page) => {
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await page.waitForLoadState('networkidle')
  })
}
await browser.close()
