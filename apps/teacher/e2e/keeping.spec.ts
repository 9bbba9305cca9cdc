import { expect, expectAccessible, readSave, reload, test } from '@lexicade/config/e2e'
import { materialFragment, readMaterialLink } from '@lexicade/word-data/material-link'
import { createResultCodec } from '@lexicade/word-data/result-code'
import { button, dialog, download, field, PAGE } from './teacher-page.ts'

const lessonOf = (title, questions = 1) => ({
  title,
  questions: Array.from({ length: questions }, (_, at) => ({
    prompt: `${title} ${at} ${questions > 1 ? '問'.repeat(400) : ''}`.trim(),
    choices: ['yes', 'no'],
    correct: [0],
  })),
})

function backupOf(lessons) {
  const data = lessons.map((draft, at) => ({ id: `my-${at}`, editedAt: at, draft, shared: [] }))
  const text = JSON.stringify({
    app: 'wordwalk',
    saves: { 'teacher-lessons': { version: 1, data } },
  })
  return { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) }
}

async function restore(page, file) {
  await button(page, 'Restore or move my lessons').click()
  await page.getByLabel('Open a backup file').setInputFiles(file)
}

/** Uses up the browser's real quota, to the last character. */
function fillStorage() {
  for (let size = 2 ** 22, key = 0; size >= 1;) {
    try {
      localStorage.setItem(`filler ${key++}`, 'x'.repeat(size))
    } catch {
      size >>= 1
    }
  }
}

const countLessons = async (page) => (await readSave(page, 'wordwalk', 'teacher-lessons')).length

test('codes from an imported link and from Try it are read after later edits', async ({
  page,
  open,
}) => {
  await open(PAGE)
  const versions = [lessonOf('Pets')]
  await button(page, 'Import questions').click()
  await page.getByRole('textbox').fill(`https://school.test/${await materialFragment(versions[0])}`)
  await button(page, 'Edit').click()
  for (const prompt of ['One?', 'Two?', 'Three?', 'Four?']) {
    await field(page, 'Question').fill(prompt)
    await button(page, 'Back to lessons').click()
    await button(page, 'Pets 1 question').click()
    const link = await page.getByRole('link', { name: 'Try it' }).getAttribute('href')
    versions.push((await readMaterialLink(link)).lesson)
    await button(page, 'Edit').click()
  }
  await field(page, 'Question').fill('Five?')

  await page.getByRole('link', { name: 'Results' }).click()
  const codes = versions.map(
    (version, at) => `${createResultCodec(version).encode([0])} Pupil${at}`,
  )
  await page.getByRole('textbox').fill(codes.join(', '))
  const rows = versions.map((_version, at) => `Pupil${at}1/1`)
  await expect(page.getByRole('row')).toHaveText(rows)

  await page.goBack()
  await button(page, 'Delete lesson').click()
  await button(page, 'Delete').click()
  await page.getByRole('link', { name: 'Results' }).click()
  await reload(page)
  await expect(page.getByRole('row')).toHaveText(rows)
})

test('with storage full, nothing is called saved or added, and the work can be rescued', async ({
  page,
  open,
}) => {
  await open(PAGE)
  await page.evaluate(fillStorage)
  await restore(page, backupOf([lessonOf('Pets')]))
  await expect(dialog(page).getByRole('alert')).toContainText('could not store it')
  await expect(page.getByText('Backup added')).toBeHidden()
  await page.keyboard.press('Escape')
  await button(page, 'Dismiss').click()
  await button(page, 'Write a lesson').click()
  await field(page, 'Lesson title').fill('Food')
  await expect(page.getByText('Not saved: this browser cannot store')).toBeVisible()
  await expect(page.getByText('Saved on this device')).toBeHidden()
  await button(page, 'Not saved').click()
  await expectAccessible(page)
  const file = await download(page, 'Download my work')

  await page.evaluate(() => localStorage.clear())
  await reload(page)
  await page.getByRole('link', { name: 'Lessons' }).click()
  await restore(page, file)
  await expect(page.getByText('Backup added')).toBeVisible()
  expect(await countLessons(page)).toBe(2)
})

test('a library of most of the quota is stored, backed up and restored whole', async ({
  page,
  open,
}) => {
  await page.addInitScript(`navigator.storage.persist = async () => (window.wasAsked = true)`)
  await page.clock.setFixedTime('2027-03-04T12:00:00')
  await open(PAGE)
  const lessons = Array.from({ length: 225 }, (_, at) => lessonOf(`Unit ${at}`, 40))
  // The first half leaves a backup copy in storage, which the second half needs the room of.
  for (const count of [120, 225]) {
    await restore(page, backupOf(lessons.slice(0, count)))
    await expect
      .poll(() => readSave(page, 'wordwalk', 'teacher-lessons').then((all) => all?.length))
      .toBe(count)
    await page.keyboard.press('Escape')
  }
  expect(await page.evaluate('window.wasAsked')).toBe(true)

  const panel = page.getByRole('region', { name: 'Backup' })
  await expect(panel).toContainText(/Never backed up.*in this browser only.*seven days/)
  const file = await download(page, 'Back up now')
  expect(file.buffer.length).toBeGreaterThan(10_000_000)
  await reload(page)
  await expect(panel).toContainText('Last backed up on 4 March 2027.')

  await page.evaluate(() => localStorage.clear())
  await reload(page)
  await restore(page, file)
  await expect(page.getByText('Backup added')).toBeVisible()
  expect(await countLessons(page)).toBe(225)
})
