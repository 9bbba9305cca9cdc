import { join } from 'node:path'
import {
  test as base,
  expect,
  type BrowserContext,
  type Locator,
  type Page,
} from '@playwright/test'
import { listSiteIds, PORTAL_ID } from './site.ts'
import { hostFolders } from './static-host.ts'

export const APPS_FOLDER = join(import.meta.dirname, '../../../apps')
/** Sites must work below any path. */
const DEEP_PATH = '/school/games/'

interface Fixtures {
  /** Console errors, uncaught errors and outside requests. A test fails unless this ends empty. */
  faults: string[]
  /** Opens a built site, such as `my-game/` or `my-game/#level=2`, and waits until it is ready. */
  open(path: string): Promise<void>
}

interface WorkerFixtures {
  /** The portal's address, with each built game in a folder below it. */
  portalUrl: string
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  portalUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const pathOf = (id: string): string => (id === PORTAL_ID ? DEEP_PATH : `${DEEP_PATH}${id}/`)
      const sites = listSiteIds(APPS_FOLDER).map((id) => [
        pathOf(id),
        join(APPS_FOLDER, id, 'dist'),
      ])
      const host = await hostFolders(Object.fromEntries(sites))
      await use(`${host.origin}${DEEP_PATH}`)
      host.close()
    },
    { scope: 'worker' },
  ],
  faults: [
    async ({ context }, use) => {
      const faults: string[] = []
      context.on('weberror', (fault) => faults.push(`Uncaught: ${fault.error().stack}`))
      context.on('console', (line) => line.type() === 'error' && faults.push(line.text()))
      context.on('request', (request) => {
        const isOutside = /^https?:\/\/(?!(127\.0\.0\.1|school\.test)[:/])/.test(request.url())
        if (isOutside) faults.push(`Outside request: ${request.url()}`)
      })
      await use(faults)
      expect(faults).toEqual([])
    },
    { auto: true },
  ],
  open: async ({ page, portalUrl }, use) => {
    await use(async (path) => {
      const url = new URL(path, portalUrl)
      if (!url.searchParams.has('quality')) url.searchParams.set('quality', 'low')
      await page.goto(url.href)
      await expectReady(page)
    })
  },
})

/** A first move can be made, though the scene may not be whole yet. */
export async function expectPlayable(page: Page): Promise<void> {
  await expect(page.locator('html')).toHaveAttribute('data-state', 'ready')
}

export async function expectReady(page: Page): Promise<void> {
  await expectPlayable(page)
  await expect(page.locator('html')).not.toHaveAttribute('data-dressing')
}

/** As a school may do. Call it before opening a page. */
export async function switchOffWebGl(page: Page | BrowserContext): Promise<void> {
  await page.addInitScript(`HTMLCanvasElement.prototype.getContext = new Proxy(
    HTMLCanvasElement.prototype.getContext,
    { apply: (target, canvas, args) => (args[0] === '2d' ? Reflect.apply(target, canvas, args) : null) },
  )`)
}

export async function reload(page: Page): Promise<void> {
  await page.reload()
  await expectReady(page)
}

/** The `data` of the save `lexicade:<app>:<name>`. */
export function readSave<Data>(page: Page, app: string, name: string): Promise<Data | undefined> {
  return page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key) ?? '{}').data,
    `lexicade:${app}:${name}`,
  )
}

export async function centreOf(locator: Locator): Promise<{ x: number; y: number }> {
  const box = await locator.boundingBox()
  if (!box) throw new Error(`${locator} is not on screen.`)
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
}

/** Collects the names of the sounds that really start. Call it before opening a page. */
export async function recordCues(page: Page): Promise<string[]> {
  const cues: string[] = []
  await page.exposeFunction('reportCue', (cue: string) => cues.push(cue))
  await page.addInitScript(`addEventListener('lexicade:cue', ({ detail }) => reportCue(detail))`)
  return cues
}

/** Waits until effects can be heard. It needs a gesture first, as sound does. */
export async function expectSoundReady(page: Page): Promise<void> {
  const isReady = `window.Howler?.ctx?.state === 'running' && Howler._howls[0]?.state() === 'loaded'`
  await expect.poll(() => page.evaluate(isReady)).toBe(true)
}

export { expectAccessible } from './accessibility.ts'
export { expect }
