import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Page } from '@playwright/test'
import { APPS_FOLDER } from '../packages/config/src/e2e.ts'
import { listGames, type SiteFile } from '../packages/config/src/site.ts'

/** What a game's `e2e/driver.ts` exports as `driver`, so that the tests here can play it. */
export interface Driver {
  /** One real move, which changes a save. */
  move(page: Page): Promise<void>
  /** What the screen shows of the player's progress. */
  progress(page: Page): Promise<unknown>
  /** One restart or change of level. */
  restart(page: Page): Promise<void>
  /** Plays from a first visit to a moment worth a picture. */
  pose(page: Page): Promise<void>
  /** A selector for the controls that a picture is better without. */
  clutter: string
  /** Follows `pose`, for a picture that must catch something in motion. */
  freeze?(page: Page): Promise<void>
}

const driverPath = ({ folder }: SiteFile) => join(folder, 'e2e/driver.ts')

/** Every game that has a driver. */
export const games = await Promise.all(
  listGames(APPS_FOLDER)
    .filter((site) => existsSync(driverPath(site)))
    .map(async (site, index) => {
      const { driver }: { driver: Driver } = await import(pathToFileURL(driverPath(site)).href)
      // What the shared packages do is tested in the first game always, and in all by `test:full`.
      const turn = { tag: index === 0 ? [] : ['@slow'] }
      return { ...site, driver, turn, dist: join(site.folder, 'dist') }
    }),
)
