import { join } from 'node:path'
import { expect, expectAccessible, reload, test } from '@lexicade/config/e2e'
import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { createResultCodec } from '@lexicade/word-data/result-code'
import {
  addResults,
  button,
  dialog,
  download,
  field,
  mine,
  openCard,
  openReport,
  PAGE,
  paste,
  reportRows,
  sharedMaterial,
} from './teacher-page.ts'

const WORKBOOK = join(import.meta.dirname, 'fixtures/500-words.xlsx')

test('pasted cells become a shared lesson, and its codes become results', async ({
  page,
  open,
}) => {
  await open(PAGE)
  await expectAccessible(page)
  const cells =
    'Question\tA\tB\tC\tAnswer\n=1+1\t2\t3\t1\t2\nIs <b>猫</b> 🐈?\tyes\tno\t\tA\nNo key\tx\ty\t\t'
  await paste(page, cells)

  await expect(dialog(page)).toContainText('Row 4: No correct answer is given.')
  await expect(dialog(page).locator('.prompt', { hasText: 'Is <b>猫</b> 🐈?' })).toBeVisible()
  const byNumber = page.getByRole('option', { name: /a choice’s number/ })
  await byNumber.locator('..').selectOption(await byNumber.getAttribute('value'))
  await expect(dialog(page).getByText('3 (correct)')).toBeVisible()
  await field(page, 'Title').fill('Sums')
  await expectAccessible(page)
  await button(page, 'Save and share').tap()

  const lesson = await sharedMaterial(page)
  expect(lesson.questions.map(({ correct }) => correct)).toEqual([[1], [0]])
  await expectAccessible(page)
  await button(page, 'Show full screen').tap()
  await expect(dialog(page).getByRole('img', { name: /QR code/ })).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')

  // Codes from the version that was shared must outlive a correction.
  await openCard(page, 'Sums')
  await button(page, 'Edit').tap()
  await field(page, 'Question').fill('1 + 1?')
  const { encode } = createResultCodec(lesson)
  await addResults(page, `Ana ${encode([1, 0])}\nBen ${encode([2, 0]).toLowerCase()}`)
  await openReport(page, 'Sums')
  await expect(reportRows(page)).toHaveText(['Ana100%100%', 'Ben50%50%'])
  await expect(page.locator('.hardest')).toContainText('1 of 2 missed it“1”')
})

test('a lesson is written by keyboard, kept, exported and imported unchanged', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  await open(PAGE)
  await button(page, 'Write a lesson').press('Enter')
  await field(page, 'Lesson title').pressSequentially('Pets')
  await field(page, 'Question').pressSequentially('Miaow?')
  for (const key of ['Tab', 'Tab', ...'cat', 'Tab', 'Tab', 'Tab', ...'dog'])
    await page.keyboard.press(key)
  await button(page, 'Share').press('Enter')
  await expect(page.getByText('Question 1: No choice is marked as correct.')).toBeVisible()
  await page.getByRole('checkbox', { name: 'Choice 1 is right' }).press('Space')
  await button(page, 'Add a picture').press('Enter')
  await expectAccessible(page)
  await page.getByRole('searchbox').fill('cat')
  await button(page, 'cat').press('Enter')

  await button(page, 'Duplicate').press('Enter')
  await expect(button(page, 'Duplicate')).toBeFocused()
  await field(page, 'Question').fill('Purr?')
  await button(page, 'Move up').press('Enter')
  await expect(button(page, 'Move up')).toBeFocused()
  await button(page, 'Delete question').press('Enter')
  await page.keyboard.press('ControlOrMeta+z')
  await button(page, 'Add a question').press('Enter')
  await expect(field(page, 'Question')).toBeFocused()
  await reload(page)
  await expect(page.getByRole('complementary')).toContainText('Purr?')
  await expectAccessible(page)

  await button(page, 'Share').press('Enter')
  const lesson = await sharedMaterial(page)
  const question = { choices: ['cat', 'dog'], correct: [0], picture: 'cat' }
  expect(lesson).toEqual({
    title: 'Pets',
    questions: [
      { prompt: 'Purr?', ...question },
      { prompt: 'Miaow?', ...question },
    ],
  })
  await page.keyboard.press('Escape')
  await expect(button(page, 'Share')).toBeFocused()

  await button(page, 'Back to the library').click()
  await openCard(page, 'Pets')
  await button(page, 'Share').click()
  const file = await download(page, 'Save CSV')
  await page.keyboard.press('Escape')
  await button(page, 'Edit').click()
  await button(page, 'Delete lesson').click()
  await button(page, 'Delete').click()
  await button(page, 'Paste or import').click()
  await expect(mine(page)).toHaveCount(0)
  await expectAccessible(page)
  await page.getByLabel('Choose a file').setInputFiles(file)
  await button(page, 'Save and share').click()
  expect(await sharedMaterial(page)).toEqual(lesson)
})

test('a ready lesson has a short link and a worksheet, with no 3D code loaded', async ({
  page,
  open,
}) => {
  await open(PAGE)
  const { title } = READY_LESSONS.find(({ id }) => id === 'past-simple').material
  expect(await page.evaluate('"__THREE__" in window')).toBe(false)
  await page.getByRole('radio', { name: 'A2' }).tap()
  await expect(page.getByRole('button', { name: /^Share / })).toHaveCount(
    READY_LESSONS.filter(({ level }) => level === 'A2').length,
  )
  await openCard(page, title)
  await expectAccessible(page)
  await button(page, 'Share').tap()
  await expect(field(page, 'Link')).toHaveValue(/wordwalk\/#ready=1\.past-simple$/)
  await dialog(page).getByRole('link', { name: 'Worksheet' }).tap()
  await expectAccessible(page)
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('heading')).toHaveText([title, `Answer key: ${title}`])
  await expect(page.getByRole('button')).toHaveCount(0)
})

test('a workbook too long for a code reaches a pupil as a file', async ({ page, open }) => {
  await open(PAGE)
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(
      new File(
        [Array.from({ length: 501 }, (_, at) => `up${at}\tdown${at}\n`).join('')],
        'too-many.txt',
      ),
    )
    return transfer
  })
  await page.dispatchEvent('body', 'drop', { dataTransfer })
  await expect(page.getByRole('alert')).toContainText('limit of 500')
  await expectAccessible(page)

  await page.getByLabel('Choose a file').setInputFiles(WORKBOOK)
  await button(page, 'Save and share').tap()
  await button(page, 'Share WordWalk Classroom').tap()
  await expect(dialog(page)).toContainText('Too long for a QR code')
  await expectAccessible(page)
  const file = await download(page, 'Save it as a file')
  expect(JSON.parse(file.buffer).entries).toHaveLength(500)

  await open('wordwalk/')
  await button(page, 'Lessons').tap()
  await page.locator('input[type=file]').setInputFiles(file)
  await expect(page).toHaveURL(/#list=1\./)
})
