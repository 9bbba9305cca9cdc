import { expect, expectAccessible, expectReady, reload, test } from '@lexicade/config/e2e'
import { button, expectPuzzle, tapWords, tiles } from './board.ts'

const GROUPS = [
  { title: '<b>Cafés</b>', words: ['crème brûlée', 'Łódź', '<img src=x>', 'Straße'] },
  { title: 'Greetings', words: ['שלום', 'مرحبا', '你好', '👋🏽'] },
  { title: 'Tools', words: ['saw', 'drill', 'file', 'plane'] },
  { title: '___light', words: ['sun', 'moon', 'spot', 'flash'] },
]
const typed = GROUPS.map(({ title, words }) => `${title}: ${words.join(', ')}`)

const field = (page, name) => page.getByRole('textbox', { name: `Group ${name}` })

async function pasteInto(page, name, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
  await field(page, name).press('ControlOrMeta+v')
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

test('a puzzle is typed, mended, test-played, shared and reopened', async ({ page, open }) => {
  await open('categories/maker/')
  await field(page, '3 title').fill('Tools')
  await field(page, '3 word 1').pressSequentially('saw')
  await field(page, '3 word 2').fill('SAW')
  await expect(page.getByText('“SAW” is repeated in “Tools”')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Share').click()
  await expect(page.getByRole('dialog')).toContainText('“Tools” has 2 words, and needs 4.')
  await reload(page)
  await expect(field(page, '3 word 2')).toHaveValue('SAW')

  await pasteInto(page, '3 word 2', 'drill, file, plane')
  for (const group of [0, 1, 3]) await pasteInto(page, `${group + 1} title`, typed[group])
  await field(page, '4 word 4').fill('strasse')
  await button(page, 'Share').click()
  await expect(page.getByRole('dialog')).toContainText('“strasse” is repeated in')
  await page.keyboard.press('Escape')
  await field(page, '4 word 4').fill('flash')
  await expect(page.getByText('Ready to play')).toBeVisible()
  await button(page, 'Test-play').click()
  await expectPuzzle(page, 'Test play')
  await expectReady(page)
  await tapWords(page, [...GROUPS[0].words, ...GROUPS[1].words])
  await expect(tiles(page)).toHaveCount(8)
  await expect(page.locator('.bar').first()).toContainText('<b>Cafés</b>')
  await page.getByRole('link', { name: 'Back to the Maker' }).click()
  await expect(field(page, '2 word 4')).toHaveValue('👋🏽')

  // The test's old words must not come back as a second draft.
  await field(page, '3 word 1').fill('axe')
  await page.goBack()
  await page.getByRole('link', { name: 'Back to the Maker' }).click()
  await expect(field(page, '3 word 1')).toHaveValue('axe')
  await field(page, '3 word 1').fill('saw')
  await pasteInto(page, '3 word 1', 'Paris, France')
  await expect(field(page, '3 word 2')).toHaveValue('France')
  // On a phone's side, the bar with Share stands beside Undo.
  const upright = page.viewportSize()
  await page.setViewportSize({ width: 740, height: 360 })
  await button(page, 'Undo').click()
  await page.setViewportSize(upright)
  await expect(field(page, '3 word 2')).toHaveValue('drill')

  await button(page, 'Share').click()
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible()
  await expectAccessible(page)
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue()
  await page.keyboard.press('Escape')
  await pasteInto(page, '1 title', link.slice(0, -30))
  await expect(page.getByRole('alert')).toContainText('link is damaged')
  await button(page, 'Close').click()
  await expect(field(page, '1 title')).toHaveValue('<b>Cafés</b>')

  await open(link)
  await expectPuzzle(page, 'Shared puzzle')
  await expect(tiles(page)).toHaveCount(16)
  await page.evaluate(() => localStorage.clear())
  await button(page, 'Puzzles').click()
  await page.getByRole('link', { name: 'Open this puzzle in the maker' }).click()
  await expect(field(page, '1 word 2')).toHaveValue('Łódź')
})

const choose = (page, name, content) =>
  page
    .getByLabel('Open file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })

test('files open beside the draft, with a chooser for several and a reason for none', async ({
  page,
  open,
}) => {
  await open('categories/maker/')
  await field(page, '1 title').fill('My own')

  await choose(page, 'big.txt', Buffer.alloc(27e6, 'a'))
  await expect(page.getByRole('alert')).toContainText('limit of 25 MB')
  await button(page, 'Close').click()

  await choose(
    page,
    'two.json',
    JSON.stringify([{ groups: GROUPS }, { groups: GROUPS.toReversed() }]),
  )
  await page.getByText('Choose one of 2 puzzles').waitFor()
  await expectAccessible(page)
  await button(page, /^2/).click()
  await expect(field(page, '1 title')).toHaveValue('___light')

  await button(page, 'Paste').click()
  await page
    .getByRole('textbox', { name: /Four lines/ })
    .fill(typed.with(2, 'Tools: saw, drill, file').join('\n'))
  await page.mouse.click(2, 2)
  await button(page, 'Open').click()
  await expect(page.getByText('“Tools” has 3 words, and needs 4.')).toBeVisible()

  await button(page, 'Drafts').click()
  await expectAccessible(page)
  await button(page, 'My own').click()
  await expect(field(page, '1 title')).toHaveValue('My own')
})

test('a sheet is previewed, and its header and columns can be changed', async ({ page, open }) => {
  const rows = [
    ['Ein', 'Zwei', 'Drei', 'Vier', 'Was', 'Von'],
    ['fig', 'lime', 'plum', 'açaí', '<b>Fruit</b>', 'Sam'],
    ['oak', 'elm', 'ash', 'yew', 'Trees', 'Kim'],
    ...GROUPS.slice(2).map(({ title, words }) => [...words, title, 'Sam']),
  ]
  const menu = (name) => page.getByRole('combobox', { name })
  await open('categories/maker/')
  await choose(
    page,
    'mine.csv',
    Buffer.from(rows.map((row) => row.join(';')).join('\r\n'), 'latin1'),
  )
  await expect(page.getByRole('cell', { name: '<b>Fruit</b>' })).toBeVisible()
  await menu('Which of these reads correctly?').selectOption('windows-1252')
  await menu('Which row is the header?').selectOption('1')
  await menu('Column A').selectOption('Word')
  await menu('Column E').selectOption('Title')
  await menu('Column F').selectOption('Ignore')
  await expect(page.getByText('Column F, “Von”, was left out')).toBeVisible()
  await expect(page.getByText('A whole puzzle')).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click()
  await expect(field(page, '1 title')).toHaveValue('<b>Fruit</b>')
  await expect(field(page, '1 word 4')).toHaveValue('açaí')

  await choose(page, 'words.csv', 'cat,gato\ndog,perro\n')
  await expect(page.getByRole('alert')).toContainText('This looks like a word list')
  await expect(menu('Column B')).toHaveValue('word')
})
