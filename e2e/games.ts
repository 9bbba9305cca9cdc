import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Locator, Page } from '@playwright/test'
import { APPS_FOLDER } from '../packages/config/src/e2e.ts'
import { listGames, type SiteFile } from '../packages/config/src/site.ts'

export interface Budget {
  /** Gzipped kB of JavaScript, and of everything, that a first move waits for. */
  script: number
  total: number
  /** Draw calls in any frame, up to a busy screen. */
  calls: number
}

/** What a game's `e2e/driver.ts` exports as `driver`, so that the tests here can play it. */
export interface Driver {
  budget: Budget
  /** One real move, which changes a save. */
  move(page: Page): Promise<void>
  /** What the screen shows of the player's progress. */
  progress(page: Page): Promise<unknown>
  /** It is played without WebGL 2, where the others say that they need it. */
  playsFlat?: boolean
  hasLevels: boolean
  hasDailies: boolean
  /** The name of what is in play, with its level number or date, and any mark of a replay or test. */
  shown(page: Page): Promise<string>
  /** Goes through the menus from a first visit to another round. */
  leave(page: Page): Promise<void>
  /** Plays from a first visit to a first result. */
  finish(page: Page): Promise<void>
  /** Follows `finish`, and plays the same round again as a replay or test. */
  replay(page: Page): Promise<void>
  /** Plays up to a control that gives way to another when it is tapped. By default, Settings. */
  replacedControl?(page: Page): Promise<Locator>
  /** One restart or change of level. */
  restart(page: Page): Promise<void>
  /** Plays from a first visit to a moment worth a picture. */
  pose(page: Page): Promise<void>
  /** A selector for the controls that a picture is better without. */
  clutter: string
  /** Follows `pose`, for a picture that must catch something in motion. */
  freeze?(page: Page): Promise<void>
  /** Pictures that play no part in the game download after the first screen. */
  downloadsScenery?: boolean
  /** A newcomer's first move and its effect, where `move` would need a later download. */
  firstMove?(page: Page): Promise<void>
  /** Plays from a first visit to the screen that is slowest to draw, and stays on it. By default, `crowd`. */
  busiest?(page: Page): Promise<void>
  /** Plays from a first visit to the most that the game has to draw. */
  crowd(page: Page): Promise<void>
}

async function loadDriver({ id, folder }: SiteFile): Promise<Driver> {
  const path = join(folder, 'e2e/driver.ts')
  if (!existsSync(path))
    throw new Error(`${id} has no e2e/driver.ts, so no shared test can play it.`)
  const { driver }: { driver: Driver } = await import(pathToFileURL(path).href)
  const { script, total, calls } = driver.budget ?? {}
  if (![script, total, calls].every(Number.isFinite)) throw new Error(`${path} states no budget.`)
  return driver
}

export const games = await Promise.all(
  listGames(APPS_FOLDER).map(async (site) => {
    return { ...site, driver: await loadDriver(site), dist: join(site.folder, 'dist') }
  }),
)
