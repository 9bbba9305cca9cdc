import { join } from 'node:path'
import { expect, expectAccessible, reload, test } from '@lexicade/config/e2e'
import { createResultCodec } from '@lexicade/word-data/result-code'
import { button, dialog, download, field, PAGE, sharedLesson } from './teacher-page.ts'

/** Its second sheet is large enough to be unpacked in a worker, which the CSP would forbid. */
const WORKBOOK = join(import.meta.dirname, 'fixtures/500-words.xlsx')

test('pasted cells become a shared lesson, and its codes become results', async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await open(PAGE)
  await expectAccessible(page)
  const cells =
    'Question\tA\tB\tC\tAnswer\n=1+1\t2\t3\t1\t2\nIs <b>猫</b> 🐈?\tyes\tno\t\tA\nNo key\tx\ty\t\t'
  await page.evaluate((text) => navigator.clipboard.writeText(text), cells)
  await page.keyboard.press('ControlOrMeta+v')

  await expect(dialog(page)).toContainText('Row 4: No correct answer is given.')
  await expect(dialog(page).getByText('Is <b>猫</b> 🐈?', { exact: true })).toBeVisible()
  await page.getByRole('radio', { name: /a choice’s number/ }).tap()
  await expect(dialog(page).getByText('3 (correct)')).toBeVisible()
  await field(page, 'Lesson title').fill('Sums')
  await expectAccessible(page)
  await button(page, 'Save and share').tap()

  const lesson = await sharedLesson(page)
  expect(lesson.questions.map(({ correct }) => correct)).toEqual([[1], [0]])
  await expectAccessible(page)
  await button(page, 'Show full screen').tap()
  await expect(dialog(page).getByRole('img', { name: /QR code/ })).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')

  // Codes from the version that was shared must outlive a correction.
  await button(page, 'Sums 2 questions').tap()
  await button(page, 'Edit').tap()
  await field(page, 'Question').fill('1 + 1?')
  await page.getByRole('link', { name: 'Results' }).tap()
  await expectAccessible(page)
  const { encode } = createResultCodec(lesson)
  await page
    .getByRole('textbox')
    .fill(`=Ana ${encode([1, 0])}\nBen ${encode([2, 0]).toLowerCase()}\nCy is away`)
  await reload(page)
  await expect(page.getByRole('row')).toHaveText([/=Ana\s*2\/2/, /Ben\s*1\/2/])
  await expect(page.getByText('1 of 2 missed it, most often with “1”')).toBeVisible()
  await expect(page.getByText('Line 3, “Cy is away”')).toBeVisible()
  await expect(page.getByText('not cheat-proof')).toBeVisible()
  await expectAccessible(page)
  const marks = await download(page, 'Save CSV')
  expect(marks.buffer.toString()).toContain(`"'=Ana",${encode([1, 0])},2,2,100,1,1`)
  await button(page, 'Clear the codes').tap()
  await page.getByRole('link', { name: 'Lessons' }).tap()
  await reload(page)
  await page.getByRole('link', { name: 'Results' }).tap()
  await expectAccessible(page)
  await button(page, 'Bring them back').tap()
  await expect(page.getByRole('row')).toHaveCount(2)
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
  const lesson = await sharedLesson(page)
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

  await button(page, 'Back to lessons').click()
  await button(page, 'Pets 2 questions').click()
  const file = await download(page, 'Save CSV')
  await button(page, 'Edit').click()
  await button(page, 'Delete lesson').click()
  await button(page, 'Delete').click()
  await button(page, 'Import questions').click()
  await expect(page.getByRole('heading', { name: 'My lessons' })).toBeHidden()
  await expectAccessible(page)
  await page.getByLabel('Choose a file').setInputFiles(file)
  await button(page, 'Save and share').click()
  expect(await sharedLesson(page)).toEqual(lesson)
})

test('a ready lesson has a short link and a worksheet, with no 3D code loaded', async ({
  page,
  open,
}) => {
  await open(PAGE)
  expect(await page.evaluate('"__THREE__" in window')).toBe(false)
  await page.getByRole('radio', { name: 'A2' }).tap()
  await expect(page.getByRole('button', { name: /^Share / })).toHaveCount(8)
  await page.getByRole('button', { name: /^Getting around/ }).tap()
  await expectAccessible(page)
  await button(page, 'Share').tap()
  await expect(field(page, 'Link')).toHaveValue(/wordwalk\/#ready=1\.transport$/)
  await dialog(page).getByRole('link', { name: 'Worksheet' }).tap()
  await expectAccessible(page)
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('heading')).toHaveText([
    'Getting around',
    'Answer key: Getting around',
  ])
  await expect(page.getByRole('button')).toHaveCount(0)
})

test('a workbook too long for a code reaches a pupil as a file', async ({ page, open }) => {
  await open(PAGE)
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File(['up\tdown\n'.repeat(501)], 'too-many.txt'))
    return transfer
  })
  await page.dispatchEvent('body', 'drop', { dataTransfer })
  await expect(page.getByRole('alert')).toContainText('limit of 500 questions')
  await expectAccessible(page)

  await page.getByLabel('Choose a file').setInputFiles(WORKBOOK)
  await button(page, 'Save and share').tap()
  await expect(dialog(page)).toContainText('too long for a QR code')
  await expectAccessible(page)
  const file = await download(page, 'Save the file')

  await open('wordwalk/')
  await button(page, 'Lessons').tap()
  await page.getByLabel('Open a lesson file').setInputFiles(file)
  await expect(page.getByText('Question 1 of 500').first()).toBeVisible()
})
