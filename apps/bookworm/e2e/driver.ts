import { expect } from '@lexicade/config/e2e'
import { bubble, button, findWord, holdPath, readLabels, scoreboard, typeWord } from './board.ts'

const isOver = (page) => page.locator('.game-over').count()

async function playOn(page) {
  await button(page, /^(Play again|Play Classic|Today’s Daily)$/).click()
  await expect(page.locator('.game-over')).toHaveCount(0)
  await page.locator('.lx-shield').waitFor({ state: 'detached' })
}

async function scramble(page) {
  await button(page, 'Scramble').click()
  const question = page.getByRole('dialog', { name: 'Scramble the board?' })
  await question.getByRole('button', { name: 'Scramble' }).click()
  await question.waitFor({ state: 'detached' })
  // What comes next may be under the shield against a second tap on that button.
  await page.locator('.lx-shield').waitFor({ state: 'detached' })
}

export async function endGame(page) {
  for (const name of ['Menu', 'End game']) await button(page, name).click()
  await page
    .getByRole('dialog', { name: 'End this game?' })
    .getByRole('button', { name: 'End game' })
    .press('Enter')
  await page.locator('.game-over').waitFor({ state: 'attached' })
  // Sooner than they would come by themselves.
  await page.locator('.game-over button', { hasText: 'Results' }).dispatchEvent('click')
  await page.locator('.final-score').waitFor()
}

export const driver = {
  budget: { script: 195, total: 620, calls: 40 },
  clutter: '.toolbar, .word-chips, .shelf-box',

  hasLevels: true,
  hasDailies: true,
  shown: (page) => page.locator('.scoreboard-mode').textContent(),

  async leave(page) {
    for (const name of ['Menu', /^Daily/]) await button(page, name).click()
  },

  async finish(page) {
    await driver.leave(page)
    await expect(scoreboard(page)).toContainText('Daily')
    await driver.move(page)
    await endGame(page)
    await page.keyboard.press('Escape')
  },

  async replay(page) {
    await button(page, 'Replay').press('Enter')
    await expect(page.locator('.game-over')).toHaveCount(0)
    await typeWord(page, (await findWord(page, 6)).word)
    await endGame(page)
    await expect(page.getByRole('dialog', { name: 'Replay finished' })).toContainText(
      'First result',
    )
    await page.keyboard.press('Escape')
  },

  replacedControl: async (page) => button(page, 'Scramble'),

  async move(page) {
    if (await isOver(page)) await playOn(page)
    const before = await scoreboard(page).textContent()
    await page.keyboard.press('Escape')
    await holdPath(page, (await findWord(page)).path)
    await page.mouse.up()
    await expect(scoreboard(page)).not.toHaveText(before)
  },

  async progress(page) {
    return { score: await scoreboard(page).textContent(), tiles: await readLabels(page) }
  },

  async restart(page) {
    // Neither an adventure's page nor a daily with no move can be ended from the menu.
    if (/#(level|daily)/.test(page.url())) {
      for (const name of ['Menu', /^Classic/]) await button(page, name).click()
      await expect(scoreboard(page)).toContainText('Classic')
    }
    if (await isOver(page)) await playOn(page)
    await endGame(page)
    await playOn(page)
  },

  /** Special tiles, fire and a traced word, and then that word's burst. */
  async crowd(page) {
    await driver.pose(page)
    await page.mouse.up()
    await page.locator('.effect-points').waitFor()
  },

  /** The whole room on fire, behind gold and burning tiles. It is slower to draw than any move. */
  async busiest(page) {
    for (const length of [6, 7, 5]) await typeWord(page, (await findWord(page, length)).word)
    while (!(await isOver(page))) await scramble(page)
    const results = page.getByRole('dialog', { name: 'The library burned down' })
    await results.waitFor()
    await page.keyboard.press('Escape')
    await results.waitFor({ state: 'detached' })
  },

  async pose(page) {
    for (const length of [6, 7, 5]) await typeWord(page, (await findWord(page, length)).word)
    await scramble(page)
    await holdPath(page, (await findWord(page, 6)).path)
    await expect(bubble(page)).toContainText('+')
    await expect(page.locator('.effect-points, .effect-banner')).toHaveCount(0)
    // Slow frames leave the scene behind the page, so let it catch up.
    await page.evaluate(async () => {
      for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame)
    })
  },
}
