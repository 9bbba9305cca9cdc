import { expect, readSave } from '@lexicade/config/e2e'
import type { Page } from '@playwright/test'
import { LEVELS } from '../src/content/levels.ts'
import { formatRoute } from '../src/routes.ts'
import { BOUNCY_LEVEL, BOUNCY_LINES, PILE_LEVEL } from './busy-levels.ts'

export const levelFragment = (level) => formatRoute({ kind: 'shared', level, solution: [] })
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })
export const display = (page: Page) => page.getByTitle('Choose one letter to move')

/** Levels whose solution needs no timing, which a test could not keep to. */
export const untimedLevels = LEVELS.filter(
  ({ solution, elements, pen }) =>
    solution.length === 1 && !pen && !elements.some((element) => 'period' in element),
)

/** Thirtieths of a second until the first level's word has fallen past two stars. */
const FALL_FRAMES = 20

async function showLevels(page: Page) {
  for (const exit of ['Back to the editor', 'Back to the game']) {
    if (await button(page, exit).first().isVisible()) await button(page, exit).first().click()
  }
  await button(page, 'Levels').click()
  await expect(page.getByRole('dialog', { name: 'Levels' })).toBeVisible()
  return page.locator('.level-card')
}

export async function openLevel(page: Page, index: number) {
  await (await showLevels(page)).nth(index).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(LEVELS[index]!.name)
}

async function openShared(page: Page, level) {
  await page.evaluate((hash) => location.assign(hash), await levelFragment(level))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(level.name)
}

async function readRatings(page: Page) {
  const ratings = (await showLevels(page)).getByRole('img')
  const labels = await ratings.evaluateAll((stars) =>
    stars.map(({ ariaLabel }) => parseInt(ariaLabel!)),
  )
  await page.keyboard.press('Escape')
  return labels
}

async function pressTimes(page: Page, key: string, times: number) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key)
}

/** Hangs a line with real keys, in place of whatever was there. */
export async function hang(page: Page, { text, offset, nudges = [] as number[] }) {
  await page.keyboard.press('Escape')
  while (await display(page).locator('.typed').textContent()) await page.keyboard.press('Backspace')
  await page.keyboard.type(text)
  await pressTimes(page, 'Shift+ArrowLeft', 10)
  await pressTimes(page, 'Shift+ArrowRight', Math.floor(offset / 5))
  await pressTimes(page, 'ArrowRight', offset % 5)
  for (const [at, nudge] of nudges.entries()) {
    if (text[at] !== ' ') await page.keyboard.press('ArrowDown')
    await pressTimes(page, nudge < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(nudge))
  }
}

async function switchOffDropAsTyped(page: Page) {
  const options = await page.evaluate(() => {
    try {
      return localStorage.getItem('lexicade:fall-words:options')
    } catch {
      return null
    }
  })
  if (!options?.includes('"dropsAsTyped":true')) return
  await button(page, 'Settings').click()
  await page.getByRole('switch', { name: 'Drop letters as typed' }).uncheck()
  await page.keyboard.press('Escape')
}

export const driver = {
  budget: { script: 230, total: 320, calls: 60 },
  downloadsScenery: true,

  /** The result of a win waits for the dictionary, but the letters must fall without it. */
  async firstMove(page: Page) {
    await page.keyboard.type('HELLO\n')
    const status = async () =>
      (await readSave(page, 'fall-words', 'desk')).attempts[0].attempt.status
    await expect.poll(status).toBe('won')
  },

  /** Thirty different letters on a stage full of toys, with more hanging and one chosen. */
  async crowd(page: Page) {
    await openShared(page, PILE_LEVEL)
    await page.keyboard.type('abcdef\nGHIJKL\nmnopqr\nSTUVXY\nzABCDE\nghijk')
    await page.keyboard.press('ArrowDown')
    await expect(display(page)).toContainText('Ink 5')
  },

  /** Forty letters that bounce among toys, and leave their trails, for the next twelve seconds. */
  async busiest(page: Page) {
    await openShared(page, BOUNCY_LEVEL)
    for (const line of BOUNCY_LINES) await page.keyboard.type(`${line}\n`)
    await expect(display(page)).toContainText('Ink 0')
  },

  /** Wins the first level that has no stars yet. */
  async move(page: Page) {
    const ratings = await readRatings(page)
    const level = untimedLevels.find((each) => ratings[LEVELS.indexOf(each)] === 0)!
    await switchOffDropAsTyped(page)
    await openLevel(page, LEVELS.indexOf(level))
    await hang(page, level.solution[0]!.line)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog', { name: 'Word perfect!' })).toBeVisible()
    await page.keyboard.press('Escape')
  },

  hasLevels: true,
  hasDailies: true,
  shown: (page: Page) => page.locator('.title p').innerText(),
  leave: (page: Page) => openLevel(page, 1),
  finish: (page: Page) => driver.move(page),

  async replay(page: Page) {
    await page.keyboard.press('Enter')
    await button(page, 'Share the replay').click()
    const { hash } = new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue())
    await page.evaluate((fragment) => location.assign(fragment), hash)
    await expect(page.getByText('Your turn?')).toBeVisible()
  },

  /** After a test, Continue acts as the finger comes down, and the editor's Test appears under it. */
  async replacedControl(page: Page) {
    await page.evaluate(() => location.assign('#editor&trial'))
    await expect(page.getByText('Test play')).toBeVisible()
    await page.keyboard.type('CAT\n')
    await expect(page.getByText('You beat it!')).toBeVisible()
    return button(page, 'Continue')
  },

  progress: readRatings,
  clutter: '.top-bar > *, .console, .coach, .goals-note',

  async restart(page: Page) {
    const isFirst = await page
      .getByRole('heading', { name: LEVELS[0]!.name, exact: true })
      .isVisible()
    await openLevel(page, isFirst ? 1 : 0)
    await page.keyboard.type('I\n')
    await button(page, 'Retry').first().click()
    await page.keyboard.press('Backspace')
  },

  async pose(page: Page) {
    await page.keyboard.type('HELLO')
    await expect(page.getByText('Lovely!')).toBeVisible()
    // Lets the letters and the coach finish popping in.
    await page.evaluate(async () => {
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished))
      await new Promise(requestAnimationFrame)
    })
  },

  async freeze(page: Page) {
    await page.evaluate(`addEventListener('keydown', () => {
      const next = requestAnimationFrame
      let [now, left] = [performance.now(), ${FALL_FRAMES}]
      window.requestAnimationFrame = (draw) =>
        next(() => (left-- > 0 ? draw((now += 1000 / 30)) : (window.isFrozen = true)))
    }, { capture: true, once: true })`)
    await page.keyboard.press('Enter')
    await expect.poll(() => page.evaluate('window.isFrozen')).toBe(true)
  },
}
