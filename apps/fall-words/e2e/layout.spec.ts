import { expect, test } from '@lexicade/config/e2e'
import { button } from './driver.ts'

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

test('the keys fold away and come back, and a hint covers neither the stage nor the top bar', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 740, height: 340 })
  await open('fall-words/#level=3')
  const key = page.locator('[data-key="T" i]')
  await expect(key).toBeVisible()
  await page.keyboard.type('W')
  await expect(key).toBeHidden()
  await button(page, 'Show the keys').click()
  await page.keyboard.type('W')
  await expect(key).toBeVisible()

  for (let failure = 0; failure < 5; failure++) {
    await page.keyboard.press('Enter')
    await page.keyboard.press('Escape')
  }
  await button(page, 'Hint').click()
  await expect(button(page, 'Show me')).toBeVisible()
  const boxesOf = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))
  const countOverlaps = async () => {
    const [coach, rest] = [
      await boxesOf('.coach p, .coach button'),
      await boxesOf('.page, .title, .top-bar button'),
    ]
    return coach.filter((part) => rest.some((other) => overlap(part, other))).length
  }
  for (const [width, height] of [
    [740, 340],
    [320, 520],
    [1000, 560],
  ]) {
    await page.setViewportSize({ width, height })
    await expect.poll(countOverlaps).toBe(0)
  }
})
