import { expect, expectAccessible, expectReady, readSave, test } from '@lexicade/config/e2e'
import { materialFragment } from '@lexicade/word-data/material-link'
import { pathsOf } from '../src/rules/selection.ts'
import { button, holdPath, readLabels, scoreboard } from './board.ts'
import { driver } from './driver.ts'

test.use({ reducedMotion: 'reduce' })

const entries = [
  { term: 'baño', meaning: 'bathroom', letters: 'BANO' },
  { term: 'al lado de', meaning: 'next to', letters: 'ALLADODE' },
]
const clue = (page) => page.getByRole('region', { name: 'Clue' })

async function askedEntry(page) {
  const text = await clue(page).textContent()
  return entries.find(({ meaning }) => text.includes(meaning))
}

async function dragWord(page, letters) {
  const board = (await readLabels(page)).map((label) => ({ letter: label[0] }))
  const [path] = pathsOf(board, letters)
  await holdPath(page, path)
  await page.mouse.up()
}

async function typeTerm(page, term) {
  // Playwright has no key for an accented letter.
  for (const key of term) await page.locator('.board').dispatchEvent('keydown', { key })
  await page.keyboard.press('Enter')
}

test('a list is played through a miss and a reload, and ends with what to practise', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 })
  await open(`bookworm/${await materialFragment({ title: 'Mi casa', lang: 'es', entries })}`)
  await page.getByRole('textbox', { name: /name or list number/ }).fill('Ana')
  await page.keyboard.press('Enter')
  await expect(scoreboard(page)).toHaveText('Mi casa00 of 2 · Ana')
  const { x, width } = await clue(page).boundingBox()
  expect(x + width / 2).toBeCloseTo(180, 0)
  const missed = await askedEntry(page)
  const other = entries.find((entry) => entry !== missed)
  await typeTerm(page, other.term)
  await expect(clue(page)).toContainText('is for another clue')
  await expectAccessible(page)
  await dragWord(page, missed.letters)
  await expect(clue(page)).toContainText(other.meaning)

  const board = await readLabels(page)
  await page.reload()
  await expectReady(page)
  expect(await readLabels(page)).toEqual(board)
  await typeTerm(page, other.term)
  await expect(scoreboard(page)).toContainText('1 of 2')
  await dragWord(page, missed.letters)

  const ending = page.getByRole('dialog', { name: 'Well done, Ana!' })
  await expect(ending.getByRole('listitem')).toHaveText([`${missed.term} ${missed.meaning}`])
  expect(await readSave(page, 'bookworm', 'progress')).toBeFalsy()
  await button(page, 'Practise these').press('Enter')
  await expect(scoreboard(page)).toContainText('0 of 1')
})

test('no code for lists is downloaded until a list file is opened', async ({ page, open }) => {
  const downloads = []
  page.on('response', (response) => {
    if (/\.(js|css)$/.test(response.url())) downloads.push(response.text())
  })
  const MARKS = ['Follow the blue trail', 'Latin letters', 'Practise these', '.list-bubble']
  async function findMarks() {
    const code = (await Promise.all(downloads)).join()
    return MARKS.filter((mark) => code.includes(mark))
  }
  await open('bookworm/')
  await driver.move(page)
  await button(page, 'Menu').click()
  const input = page.getByLabel('Open a word list')
  await input.waitFor({ state: 'attached' })
  expect(await findMarks()).toEqual([])

  const buffer = Buffer.from('Term\tMeaning\ncat\tgato\ndog\tperro\n')
  await input.setInputFiles({ name: 'pets.tsv', mimeType: 'text/plain', buffer })
  await expect(clue(page)).toContainText(/gato|perro/)
  expect(await findMarks()).toEqual(MARKS)
})
