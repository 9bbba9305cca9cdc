import { expect } from '@lexicade/config/e2e'
import type { Page } from '@playwright/test'
import {
  board,
  button,
  chooseMode,
  expectPuzzle,
  levelPuzzle,
  solve,
  tile,
  tiles,
} from './board.ts'

const progress = (page: Page) => board(page).ariaSnapshot()

export const driver = {
  budget: { script: 185, total: 270, calls: 40 },
  progress,
  clutter: '.corner > *',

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

  async pose(page: Page) {
    const [first, second, third] = levelPuzzle(1).groups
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
