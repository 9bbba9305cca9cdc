import { centreOf, expect, expectPlayable, expectReady, test } from '@lexicade/config/e2e'
import { levelPuzzle, selectedWords, tapWords, tile, tiles } from './board.ts'

test('tiles are seen and played before three arrives, which takes over in the middle of a move', async ({
  page,
  portalUrl,
}) => {
  let letThrough = () => {}
  const held = new Promise<void>((resolve) => (letThrough = resolve))
  await page.route('**/scene-*.js', (route) => held.then(() => route.continue()))
  await page.goto(`${portalUrl}categories/?quality=low`)
  await expectPlayable(page)

  const [first, second] = levelPuzzle(1).groups
  const flat = page.locator('.flat')
  const [word, next, third, last] = second.words
  // A phone that is turned has each tile in its new place at once, with no slide.
  await page.setViewportSize({ width: 740, height: 360 })
  const slides = await flat.evaluate(async (board) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
    return board.getAnimations({ subtree: true }).length
  })
  expect(slides).toBe(0)
  const drawn = await centreOf(flat.getByText(word.toUpperCase(), { exact: true }))
  const pressed = await centreOf(tile(page, word))
  expect(Math.hypot(drawn.x - pressed.x, drawn.y - pressed.y)).toBeLessThan(8)

  await tapWords(page, [...first.words, word])
  await expect(flat.getByText(first.title.toUpperCase())).toBeVisible()
  await expect(flat.locator('.is-lifted:not(.is-fusing)')).toHaveText(word.toUpperCase())
  await tile(page, next).press('Space')
  letThrough()
  await expectReady(page)
  await expect(flat).toHaveCount(0)
  await expect(page.locator('.lx-stage canvas')).toBeVisible()
  await expect(tile(page, next)).toBeFocused()
  await expect(selectedWords(page)).toHaveCount(2)
  await tapWords(page, [third, last])
  await expect(tiles(page)).toHaveCount(8)
})
