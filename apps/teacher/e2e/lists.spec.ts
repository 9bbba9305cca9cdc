import { expect, expectAccessible, reload, test } from '@lexicade/config/e2e'
import { materialFragment } from '@lexicade/word-data/material-link'
import { createResultCodec, lessonToMark } from '@lexicade/word-data/result-code'
import {
  addResults,
  backupOf,
  button,
  cell,
  dialog,
  download,
  field,
  listOf,
  mine,
  openCard,
  openReport,
  PAGE,
  paste,
  reportRows,
  restore,
  sharedMaterial,
  textFile,
} from './teacher-page.ts'

const UNIT =
  'English\tFrançais\tExample\tTopic\ncat\tchat\tThe cat sleeps.\tPets\nbed\tlit\t\tHome\n'
const ENTRIES = [
  { term: 'cat', meaning: 'chat', example: 'The cat sleeps.', group: 'Pets' },
  { term: 'bed', meaning: 'lit', group: 'Home' },
]

const expectColumn = (page, name, values) =>
  expect
    .poll(() =>
      page.locator(`[data-field=${name}]`).evaluateAll((boxes) => boxes.map(({ value }) => value)),
    )
    .toEqual(values)

test('a pasted unit becomes a list that is shared, exported, printed and marked', async ({
  page,
  open,
}) => {
  await open(PAGE)
  await paste(page, UNIT)
  await expect(dialog(page)).toContainText('This will make a word list: English – French')
  await cell(page, 'Column D').selectOption('ignore')
  await expect(dialog(page)).toContainText('Worth a look')
  await cell(page, 'Column D').selectOption('group')
  await field(page, 'Title').fill('Unit 1')
  await expectAccessible(page)
  await button(page, 'Save and edit').tap()
  await button(page, 'Teaching card').tap()
  await page.keyboard.type('Look <b>first</b>')
  await button(page, 'Suggest pictures').tap()
  await cell(page, 'Meaning 2').tap()
  await expectAccessible(page)

  await button(page, 'Share').tap()
  const entries = ENTRIES.map((entry) => ({ ...entry, picture: entry.term }))
  const list = {
    title: 'Unit 1',
    lang: 'en',
    meaningLang: 'fr',
    intro: 'Look <b>first</b>',
    entries,
  }
  expect(await sharedMaterial(page)).toEqual(list)
  await expect(page.getByRole('link', { name: 'Try it' }).first()).toHaveAttribute(
    'href',
    /games\/wordwalk\/#list=1\./,
  )
  await expectAccessible(page)
  for (const file of [await download(page, 'Save CSV'), await download(page, 'Save the file')]) {
    await open(PAGE)
    await button(page, 'Paste or import').tap()
    await page.getByLabel('Choose a file').setInputFiles(file)
    await button(page, 'Save and share').tap()
    expect(await sharedMaterial(page)).toEqual(list)
  }

  await page.getByRole('link', { name: 'Worksheet' }).tap()
  await expect(page.locator('.sheet').first()).toContainText(/chat.*The\s+sleeps/)
  await expectAccessible(page)
  await addResults(page, `Ana ${createResultCodec(lessonToMark(list)).encode([0, 1])}`)
  await openReport(page, list.title)
  await expect(reportRows(page)).toHaveText(['Ana50%50%'])
  await expect(page.locator('.hardest')).toContainText('bed litMissed')
})

test('the grid is worked by keyboard, as a spreadsheet is', async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  await open(PAGE)
  await button(page, 'New list').press('Enter')
  await cell(page, 'Term 1').focus()
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await press('a', 'Tab', '1', 'Enter', 'b', 'ArrowRight', '2', 'ArrowDown', 'ArrowLeft', 'c')
  await expectColumn(page, 'term', ['a', 'b', 'c', ''])
  await press('Alt+ArrowUp', 'Alt+ArrowUp', 'Alt+ArrowUp', 'Control+Enter', 'd')
  await expectColumn(page, 'term', ['c', 'd', 'a', 'b', ''])
  await press('ArrowUp', 'Control+Shift+Backspace', 'Control+z', 'Control+y')
  await expectColumn(page, 'term', ['d', 'a', 'b', ''])
  await expect(cell(page, 'Term 1')).toBeFocused()

  await press('ArrowDown', 'Tab')
  await paste(page, 'uno\tFirst.\r\n\t\r\ntres\t"Two\nlines"\r\n')
  await expectColumn(page, 'meaning', ['', 'uno', '', 'tres', ''])
  await button(page, 'Share').press('Enter')
  await expect(page.getByText('Row 4 has no term.')).toBeVisible()
  await press('e')
  await page.getByLabel('Meanings in').selectOption('Spanish')
  await button(page, 'Swap sides').press('Enter')
  await reload(page)
  await expectColumn(page, 'term', ['d', 'uno', 'b', 'tres', ''])
  await expect(page.getByLabel('Terms in')).toHaveValue('es')
  await expect(cell(page, 'Example 4')).toHaveValue('Two\nlines')
  await expectAccessible(page)
})

test('an empty list takes a pasted heading for one, and limits are named', async ({
  page,
  open,
}) => {
  await open(PAGE)
  await button(page, 'New list').tap()
  await cell(page, 'Term 1').tap()
  await paste(page, UNIT)
  await expectColumn(page, 'term', ['cat', 'bed', ''])
  await expect(page.getByLabel('Meanings in')).toHaveValue('fr')
  await button(page, 'Move down').tap()
  await cell(page, 'Group 2').fill('x'.repeat(81))
  await expect(page.getByText('Row 2: the group would pass the limit of 80')).toBeVisible()
  await expect(cell(page, 'Group 2')).toHaveValue('Pets')
  await paste(page, 'g\n'.repeat(500))
  await expect(dialog(page)).toContainText('at most 500 entries')
  await expectColumn(page, 'group', ['Home', 'Pets', ''])
})

test('definitions are offered for one word or all, and fetched only then', async ({
  page,
  open,
}) => {
  const shards = []
  page.on(
    'request',
    (request) => request.url().includes('definitions/from') && shards.push(request),
  )
  await open(PAGE)
  await restore(page, backupOf([listOf('Words', 'watch', 'Horse', 'next to', 'table')]))
  await open(`${PAGE}#edit/list-0`)
  await cell(page, 'Term 1').tap()
  expect(shards).toEqual([])
  await button(page, 'Look up “watch”').tap()
  await page.getByRole('radio').nth(1).tap()
  const second = await page
    .locator('.senses span')
    .nth(1)
    .evaluate((sense) => sense.firstChild.data.trim())
  await button(page, 'Use 1 definition').tap()
  await button(page, 'Define words').tap()
  await expect(dialog(page)).toContainText(/Not in our dictionary.*next to/)
  await page.getByRole('radio', { name: 'None of these' }).last().tap()
  await expectAccessible(page)
  await button(page, 'Use 1 definition').tap()
  await expectColumn(page, 'meaning', [second, expect.stringMatching(/\w/), '', '', ''])
})

test('an import does not take over the editor that is open', async ({ page, open }) => {
  await open(PAGE)
  await restore(page, backupOf([listOf('Open', 'cat')]))
  await open(`${PAGE}#edit/list-0`)
  await cell(page, 'Term 2').tap()
  await paste(page, `https://school.test/${await materialFragment(listOf('Imported', 'dog'))}`)
  await button(page, 'Save and share').tap()
  expect((await sharedMaterial(page)).title).toBe('Imported')
  await page.keyboard.press('Escape')
  await expect(field(page, 'List title')).toHaveValue('Open')
  await button(page, 'Delete list').tap()
  await button(page, 'Delete').tap()
  await expect(mine(page)).toHaveText(['Imported'])
})

test('opening the site at a link offers to import it, once', async ({ page, open }) => {
  await open(PAGE + (await materialFragment(listOf('Sent', 'dog'))))
  await button(page, 'Save and share').tap()
  await reload(page)
  await expect(mine(page)).toHaveText(['Sent'])
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await open(`${PAGE}#ready=1.animals`)
  await expect(field(page, 'Title')).toHaveValue('Animals')
  await open(`${PAGE}#list=1.cut`)
  await expect(page.getByRole('alert').filter({ hasText: 'damaged' })).toBeVisible()
})

test('a table that cannot be read at first is mended in its preview', async ({ page, open }) => {
  await open(PAGE)
  await button(page, 'Paste or import').tap()
  await page
    .getByLabel('Choose a file')
    .setInputFiles(textFile('odd.csv', 'Question,Notes\nhorse,cheval\n'))
  await expect(dialog(page).getByRole('alert')).toBeVisible()
  await cell(page, 'Column A').selectOption('term')
  await cell(page, 'Column B').selectOption('meaning')
  await button(page, 'Save and share').tap()
  expect((await sharedMaterial(page)).entries).toEqual([{ term: 'horse', meaning: 'cheval' }])
})

test('500 items are searched, merged, duplicated and deleted, with Undo', async ({
  page,
  open,
}) => {
  await open(PAGE)
  await restore(
    page,
    backupOf(
      Array.from({ length: 500 }, (_, at) => listOf(`Unit ${at}`, at < 2 ? `zèbre${at}` : 'word')),
    ),
  )
  await expect(mine(page)).toHaveCount(12)
  await expect(page.getByRole('link', { name: 'Categories maker' })).toHaveAttribute(
    'href',
    /games\/categories\/maker\/$/,
  )
  await page.getByRole('searchbox').fill('ZEBRE')
  await button(page, 'Select').tap()
  for (const name of ['Select Unit 0', 'Select Unit 1']) await cell(page, name).tap()
  await expectAccessible(page)
  await button(page, 'Merge').tap()
  await openCard(page, 'Unit 0 + Unit 1')
  await expect(dialog(page).getByRole('listitem')).toHaveText(['1zèbre0', '2zèbre1'])
  await button(page, 'Duplicate').tap()
  await expect(mine(page).first()).toHaveText('Unit 0 + Unit 1 (copy)')
  await page.getByRole('searchbox').fill('zebre')
  await openCard(page, 'Unit 1')
  await button(page, 'Delete').tap()
  await expect(dialog(page)).toContainText('Delete “Unit 1”?')
  await button(page, 'Delete').click()
  await expectAccessible(page)
  for (const count of [4, 3, 2]) {
    await button(page, 'Undo').press('Enter')
    await expect(mine(page)).toHaveCount(count)
  }
  await expect(mine(page)).toHaveText(['Unit 1', 'Unit 0'])
})
