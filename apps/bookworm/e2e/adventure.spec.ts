import { expect, expectAccessible, expectReady, test } from '@lexicade/config/e2e'
import { skipDrawing } from '@lexicade/config/skip-drawing'
import results from '../scripts/adventure/results.json' with { type: 'json' }
import { bubble, button, holdPath, readLabels, tiles } from './board.ts'

test.use({ reducedMotion: 'reduce' })

const goal = (page) => page.getByRole('region', { name: 'Goal' })
const ending = (page) => page.getByRole('region', { name: 'Page over' })
const proofOf = (number) => results[number - 1].proof.map((cells) => cells.split(' ').map(Number))

async function drag(page, paths) {
  for (const path of paths) {
    await holdPath(page, path)
    await expect(bubble(page)).toContainText('+')
    await page.mouse.up()
  }
}

async function typeHint(page) {
  await button(page, /^Hint/).click()
  await expect(bubble(page)).toContainText('Psst')
  await page.keyboard.type(/Try (\w+)/.exec(await bubble(page).textContent())[1].toLowerCase())
  await page.keyboard.press('Enter')
}

test('the adventure is found from the menu, won, resumed, lost and tried again', async ({
  page,
  open,
}) => {
  await skipDrawing(page)
  await open('bookworm/')
  for (const name of ['Menu', /^Adventure/]) await button(page, name).click()
  await expect(button(page, /^Page 3:/)).toBeDisabled()
  await expectAccessible(page)
  await button(page, /^Page 2:/).click()
  await expect(page).toHaveURL(/#level=2$/)
  await expect(goal(page).getByRole('img', { name: '5 locks to go' })).toBeVisible()
  await tiles(page).nth(24).press('Space')
  await expect(bubble(page)).toContainText('To open a lock')
  await expectAccessible(page)

  await drag(page, proofOf(2).slice(0, 1))
  await expect(goal(page)).toContainText('13 moves left')
  const labels = await readLabels(page)
  await page.reload()
  await expectReady(page)
  expect(await readLabels(page)).toEqual(labels)
  await drag(page, proofOf(2).slice(1))
  await expect(ending(page).getByRole('img', { name: '3 of 3 stars' })).toBeVisible()
  await expect(button(page, 'Next page')).toBeFocused()
  await button(page, 'Next page').dblclick({ delay: 60 })
  await expect(goal(page)).toContainText('Page 3')
  await expect(page.locator('.tile-grid [aria-pressed=true]')).toHaveCount(0)

  await page.evaluate(() => (location.hash = '#level=10'))
  await expect(goal(page)).toContainText('Page 10')
  await typeHint(page)
  await button(page, 'Finish').click()
  await expect(ending(page)).toContainText('left over')
  await button(page, 'Try again').click()
  await expect(goal(page).getByRole('img', { name: '18 tiles to go' })).toBeVisible()

  for (const name of ['Choose a page', /^The Whispering Wood, 3 of 24/])
    await button(page, name).click()
  await expect(button(page, /^Page 2: .*3 of 3 stars/)).toBeEnabled()
})
