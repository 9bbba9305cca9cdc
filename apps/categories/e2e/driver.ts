import { expect } from '@lexicade/config/e2e'
import { encodeLink } from '@lexicade/engine-core/link'
import { puzzleLink } from '@lexicade/word-data/puzzle'
import type { Page } from '@playwright/test'
import {
  board,
  button,
  chooseMode,
  dailyPuzzle,
  expectPuzzle,
  levelPuzzle,
  solve,
  tapWords,
  tile,
  tiles,
} from './board.ts'

/** For pictures, which must give no real puzzle away. */
const SHOWCASE = [
  { title: 'How to play', words: ['FIND', 'FOUR', 'THAT', 'BELONG'] },
  { title: 'Every day', words: ['ONE', 'FRESH', 'FREE', 'PUZZLE'] },
  { title: 'What to do', words: ['SORT', 'THESE', 'TRICKY', 'TILES'] },
  { title: 'What to say', words: ['AHA', 'OOPS', 'HMM', 'PHEW'] },
]

const progress = (page: Page) => board(page).ariaSnapshot()

async function solveToday(page: Page) {
  await solve(page, dailyPuzzle('2026-12-25').groups)
  await page.getByRole('dialog').waitFor()
}

export const driver = {
  budget: { script: 185, total: 270, calls: 40 },
  playsFlat: true,
  progress,
  clutter: '.corner > *',
  hasLevels: true,
  hasDailies: true,
  shown: (page: Page) => page.locator('.area-badge').innerText(),
  leave: (page: Page) => driver.restart(page),

  async finish(page: Page) {
    await chooseMode(page, /^Today/)
    await expectPuzzle(page, /^Daily/)
    await button(page, 'Hint').click()
    await solveToday(page)
    await page.keyboard.press('Escape')
  },

  async replay(page: Page) {
    await button(page, 'Replay').press('Enter')
    await expect(tiles(page)).toHaveCount(16)
    await solveToday(page)
    await expect(page.getByRole('dialog', { name: 'Replay finished' })).toContainText(
      'Your first result stands: solved, with 0 mistakes, 1 hint.',
    )
    await page.keyboard.press('Escape')
  },

  /** The last Submit, where the button for the next puzzle appears. */
  async replacedControl(page: Page) {
    const { groups } = levelPuzzle(1)
    await solve(page, groups.slice(1))
    await button(page, 'Settings').click()
    await page.getByRole('switch', { name: 'Submit button' }).check()
    await page.keyboard.press('Escape')
    await solve(page, groups.slice(0, 1))
    return button(page, 'Submit')
  },

  async move(page: Page) {
    if ((await tiles(page).count()) === 0) await button(page, 'Replay').click()
    const before = await progress(page)
    const isFull = (await board(page).getByRole('button', { pressed: true }).count()) === 4
    await board(page).getByRole('button', { pressed: isFull }).first().click()
    await expect.poll(() => progress(page)).not.toBe(before)
  },

  async restart(page: Page) {
    const next = page.url().endsWith('#level=1') ? 2 : 1
    await chooseMode(page, /^Levels/)
    await button(page, new RegExp(`^Level ${next}\\b`)).click()
    await expectPuzzle(page, `Level ${next}`)
  },

  /** A hint, and every group in turn up to the celebration. */
  async crowd(page: Page) {
    await button(page, 'Hint').click()
    await solve(page, levelPuzzle(1).groups)
    await page.getByRole('dialog').waitFor()
  },

  /** All sixteen tiles, three of them lifted, and for ever in flight. */
  async busiest(page: Page) {
    await button(page, 'Hint').click()
    await tapWords(page, levelPuzzle(1).groups[0].words.slice(1))
    await button(page, 'Shuffle').evaluate((shuffle: HTMLElement) => {
      setInterval(() => shuffle.click(), 700)
    })
  },

  async pose(page: Page) {
    const link = await encodeLink(puzzleLink, { groups: SHOWCASE })
    await page.evaluate((hash) => location.assign(hash), link)
    await expectPuzzle(page, 'Shared puzzle')
    const [first, second, third] = SHOWCASE
    for (const word of [...first.words, ...second.words, ...third.words.slice(0, 2)]) {
      await tile(page, word).click()
    }
    await expect(tiles(page)).toHaveCount(8)
    // Lets the bars settle, which takes game time: frames, however slowly they come.
    await page.evaluate(async () => {
      for (let frame = 0; frame < 60; frame++) await new Promise(requestAnimationFrame)
    })
  },
}
