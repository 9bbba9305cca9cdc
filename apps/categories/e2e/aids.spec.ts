import { expect, expectAccessible, expectReady, reload, test } from '@lexicade/config/e2e'
import { button, dailyPuzzle, selectedWords, solve, tapWords, tile } from './board.ts'

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

test('a first daily takes newspaper rules, marks and guesses, and earns a medal', async ({
  page,
  open,
}) => {
  const { groups } = dailyPuzzle('2026-12-24')
  const [first, second] = groups.map(({ words }) => words)
  await open('categories/#daily=2026-12-24')
  await button(page, /^Newspaper rules/).tap()

  await button(page, 'Mark').tap()
  await button(page, 'Blue square').tap()
  await tapWords(page, [first[0]])
  await expectAccessible(page)
  await button(page, 'Done').tap()
  await tile(page, second[0]).press('4')
  await button(page, 'Shuffle').tap()
  await reload(page)
  await expect(tile(page, first[0])).toHaveAccessibleDescription('Blue square')
  await expect(tile(page, second[0])).toHaveAccessibleDescription('Red diamond')

  const nearMiss = [...first.slice(0, 3), second[0]]
  await tapWords(page, nearMiss)
  await button(page, 'Submit').tap()
  await expect(selectedWords(page)).toHaveCount(4)
  await button(page, /^3 left.*Show your guesses/).tap()
  await expect(page.getByRole('dialog')).toContainText(`One away${nearMiss.join(', ')}`)
  await page.keyboard.press('Escape')
  await button(page, 'Clear').press('Enter')

  for (const group of groups.toReversed()) {
    await solve(page, [group])
    await button(page, 'Submit').press('Enter')
  }
  await expect(page.getByRole('dialog')).toContainText('Hardest first')
  await button(page, 'Share').press('Enter')
  await page.getByText('Copied').waitFor()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('Hardest first')
})

test('the maker warns of an overlap, and its credits reach the player as text', async ({
  page,
  open,
}) => {
  const field = (name) => page.getByRole('textbox', { name })
  await open('categories/maker/')
  await page.evaluate(() =>
    navigator.clipboard.writeText(
      'Fruit: apple, pear, plum, grape\nColours: red, blue, green, orange\nA: a, b, c, d\nB: e, f, g, h',
    ),
  )
  await field('Group 1 title').press('ControlOrMeta+v')
  await expect(page.getByText('“orange” may also fit group 1')).toBeVisible()
  await field('Puzzle title').fill('<b>Friday</b>')
  await field('Author').fill('Ms Li')
  await field('Group 1 clue').fill('<i>Five a day</i>')
  await button(page, 'Test-play').click()
  await expect(page.locator('.coach')).toContainText('<b>Friday</b>by Ms Li')
  await expectReady(page)
  await button(page, 'Hint').click()
  await expect(page.locator('.coach')).toContainText('Clue 1: <i>Five a day</i>')
})
