import { expect, expectAccessible, expectReady, readSave, test } from '@lexicade/config/e2e'
import { sampleRound } from '../src/rules/sample-round.ts'
import { button, saveRound, scoreboard, typeWord } from './board.ts'

test.use({ reducedMotion: 'reduce' })

const dialog = (page, name) => page.getByRole('dialog', { name })

test('a find fills a book, and a starred word becomes a list to play', async ({ page, open }) => {
  await saveRound(page, sampleRound({}, 'relaxed'))
  await open('bookworm/')
  await button(page, /^Library/).waitFor()
  await typeWord(page, 'STONE')
  await expect(page.locator('.cheer')).toHaveText('Found: stone Rocks and Gems, 1 of 8')

  await page.reload()
  await expectReady(page)
  await button(page, /^Library/).click()
  await expectAccessible(page)
  await button(page, 'Rocks and Gems, 1 of 8').press('Enter')
  const gem = page.getByRole('listitem').filter({ hasText: /^ga precious stone$/ })
  await expect(gem.getByRole('img')).toHaveAccessibleName('3 letters, beginning with G')
  await button(page, 'Star stone').press('Enter')
  await page.keyboard.press('Escape')

  await button(page, 'My words').press('Enter')
  await expect(dialog(page, 'My words')).toContainText('stone rock, or a small piece of it')
  await button(page, 'Make a list of 1 word').press('Enter')
  await button(page, 'Play it now').press('Enter')
  await page.getByRole('textbox', { name: /name or list number/ }).press('Escape')
  await expect(page.getByRole('region', { name: 'Clue' })).toContainText('a small piece of it')
  expect(page.url()).toContain('#list=1.')

  await expect(page.getByRole('dialog')).toHaveCount(0)
  await page.keyboard.type('stone\n')
  await expect(dialog(page, /^Well done/)).toContainText('1 of 1')
  await page.keyboard.press('Escape')
  for (const name of ['Menu', 'Leave the list']) await button(page, name).press('Enter')
  await expect(scoreboard(page)).toContainText('Relaxed200')
})

test('a word is kept though the library’s own files never arrive', async ({ page, open }) => {
  await page.route(/shelf-controls|show-library/, () => {})
  await saveRound(page, sampleRound({}, 'relaxed'))
  await open('bookworm/')
  await typeWord(page, 'STONE')
  expect((await readSave(page, 'bookworm', 'library')).words).toEqual(['stone'])
})
