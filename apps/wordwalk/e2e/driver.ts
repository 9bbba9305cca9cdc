import { expect } from '@lexicade/config/e2e'
import type { Page } from '@playwright/test'
import { button, card, choices, progress, talkButton, walkToMsMaya } from './classroom.ts'

const PUPIL = 'Ana'
const WARM_UP_PROGRESS = /^Lesson \d/

const isInWarmUp = async (page: Page) => WARM_UP_PROGRESS.test(await progress(page).innerText())

/** From the warm-up to a ready lesson, or back. A pupil who gives no name is asked again after a reload. */
async function changeLesson(page: Page, pupil?: string) {
  const wasInWarmUp = await isInWarmUp(page)
  await button(page, 'Lessons').click()
  if (wasInWarmUp) await page.getByRole('link', { name: /past simple/ }).click()
  else await button(page, 'Warm-up').click()
  await expect.poll(() => isInWarmUp(page)).toBe(!wasInWarmUp)
  if (!wasInWarmUp) return
  await page.getByRole('dialog', { name: 'Who is playing?' }).waitFor()
  if (pupil) await page.getByRole('textbox').fill(pupil)
  await page.keyboard.press(pupil ? 'Enter' : 'Escape')
}

async function closeCard(page: Page) {
  await page.keyboard.press('Escape')
  await expect(card(page)).toBeHidden()
}

async function answerOne(page: Page) {
  await walkToMsMaya(page)
  await talkButton(page).click()
  await choices(page).first().or(button(page, 'Start')).waitFor()
  if (await button(page, 'Start').isVisible()) await button(page, 'Start').click()
  const before = await progress(page).innerText()
  await choices(page).first().click()
  if (!WARM_UP_PROGRESS.test(before)) await page.locator('.feedback').waitFor()
  await closeCard(page)
}

export const driver = {
  budget: { script: 195, total: 270, calls: 50 },
  playsFlat: true,
  hasLevels: false,
  hasDailies: false,
  shown: async (page: Page) =>
    (await page.locator('.panel-title').textContent())?.replace(PUPIL, ''),
  leave: (page: Page) => changeLesson(page, PUPIL),

  async finish(page: Page) {
    await changeLesson(page)
    await answerOne(page)
  },

  async replay(page: Page) {
    await page.evaluate(() => location.assign(`${location.hash}&trial`))
    await expect(progress(page)).toHaveText('Question 1 of 10')
    await answerOne(page)
    await answerOne(page)
  },

  async replacedControl(page: Page) {
    await walkToMsMaya(page)
    return talkButton(page)
  },

  async move(page: Page) {
    if (!(await isInWarmUp(page))) await changeLesson(page)
    if (await card(page).isVisible()) await closeCard(page)
    const before = await progress(page).innerText()
    await answerOne(page)
    await expect(progress(page)).not.toHaveText(before)
  },
  progress: (page: Page) => progress(page).innerText(),
  restart: changeLesson,
  /** The walk through the room, and a right answer's stars. */
  crowd: (page: Page) => driver.move(page),
  /** The whole room, with an answer's mat and sign in each corner. */
  async busiest(page: Page) {
    await page.evaluate(() => location.assign('#ready=1.animals&do=walk&trial'))
    await expect(page.locator('.test-mark')).toBeVisible()
    await walkToMsMaya(page)
    await talkButton(page).click()
    await button(page, 'Start').press('Enter')
    await page.locator('.signs').waitFor({ state: 'attached' })
  },
  clutter: '.hud',
  /** The view from the start is the room at its best, so this only waits for the figures to stir. */
  async pose(page: Page) {
    await page.evaluate(async () => {
      for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame)
    })
  },
}
