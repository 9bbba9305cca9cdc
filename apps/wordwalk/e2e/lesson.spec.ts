import { expect, expectAccessible, reload, test } from '@lexicade/config/e2e'
import { skipDrawing } from '@lexicade/config/skip-drawing'
import { materialFragment } from '@lexicade/word-data/material-link'
import { createResultCodec } from '@lexicade/word-data/result-code'
import type { Page } from '@playwright/test'
import {
  button,
  card,
  choices,
  expectNoOverlap,
  progress,
  talkButton,
  walkToMsMaya,
} from './classroom.ts'
import { fakeVoices, giveName, keepCardOpen, talk } from './pupil.ts'

const LONG_CHOICES = ['A', 'B', 'C', 'D', 'E', 'F'].map((letter) => letter.repeat(120))
const LESSON = {
  title: 'Урок 教室 🐘',
  questions: [
    { prompt: '<b>Bold</b> ___', choices: ['=1+1', 'two'], correct: [0], picture: 'duck' },
    { prompt: 'A colour?', choices: ['cat', 'red', 'blue'], correct: [1, 2] },
    { prompt: 'Long '.repeat(100).trim(), choices: LONG_CHOICES, correct: [5] },
  ],
}

test.beforeEach(({ context }) => skipDrawing(context))

function chooseFile(page: Page, name: string, text: string) {
  const file = { name, mimeType: 'application/json', buffer: Buffer.from(text) }
  return page.getByLabel('Open a lesson file').setInputFiles(file)
}

test('a lesson file, played to its code, then handed to a new pupil', async ({ page, open }) => {
  await page.addInitScript(fakeVoices('en-US'))
  await keepCardOpen(page)
  await open('wordwalk/')
  await button(page, 'Lessons').tap()
  await expect(page.getByRole('link', { name: 'For teachers' })).toHaveAttribute(
    'href',
    /wordwalk\/teacher\/$/,
  )
  await chooseFile(page, 'empty.json', '')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('empty')
  await expectAccessible(page)
  await chooseFile(page, 'lesson.json', JSON.stringify(LESSON))
  await giveName(page, 'Ana')
  await expect(progress(page)).toHaveText('Question 1 of 3')
  await expect(page.getByRole('main').locator('header')).toContainText(LESSON.title)

  await walkToMsMaya(page)
  await expect(talkButton(page)).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(card(page)).toContainText('<b>Bold</b> ___')
  const picture = card(page).getByRole('img', { name: /A bird that swims/ })
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0)
  await button(page, 'Read aloud').tap()
  expect(await page.evaluate('spoken[0][1]')).toBe('<b>Bold</b> blank')
  await button(page, 'two').tap()
  await expect(page.locator('[aria-live]').getByText(/The answer is: =1\+1/)).toBeAttached()
  await expectAccessible(page)
  await button(page, 'Next').tap()

  await expect(progress(page)).toHaveText('Question 2 of 3')
  const order = await choices(page).allInnerTexts()
  await reload(page)
  await walkToMsMaya(page)
  await talkButton(page).tap()
  await expect(choices(page)).toHaveText(order)
  await page.keyboard.press(String(order.indexOf('blue') + 1))
  await expect(card(page)).toContainText('Correct!')
  await page.keyboard.press('Enter')

  await button(page, LONG_CHOICES[5]).tap()
  await expect(page.locator('.feedback')).toBeInViewport()
  await expectNoOverlap(page)
  await button(page, 'Next').tap()
  await expect(progress(page)).toHaveText('Question 1 of 3')
  await button(page, '=1+1').tap()
  await button(page, 'Next').tap()

  await expect(card(page)).toContainText('2 of 3 right first time')
  const code = await card(page).locator('code').innerText()
  expect(createResultCodec(LESSON).decode(code)).toEqual([1, 2, 5])
  await expectAccessible(page)

  await button(page, 'New pupil').tap()
  await expectAccessible(page)
  await giveName(page, 'Ben')
  await expect(progress(page)).toHaveText('Question 1 of 3')
  await expect(talkButton(page).or(card(page))).toBeHidden()
})

test('a second pupil who opens the link is asked who they are, and the first keeps their code', async ({
  page,
  context,
  open,
}) => {
  const lesson = {
    title: 'Colours',
    questions: [{ prompt: 'A colour?', choices: ['red', 'blue', 'Both A and B'], correct: [2] }],
  }
  const { encode } = createResultCodec(lesson)
  await keepCardOpen(context)
  await open(`wordwalk/${await materialFragment(lesson)}`)
  await giveName(page, 'Ana')
  await talk(page)
  await expect(choices(page)).toHaveText(lesson.questions[0].choices)
  await expect(choices(page).nth(1)).toHaveAttribute('data-label', 'B')
  await button(page, 'Both A and B').tap()
  await button(page, 'Next').tap()
  await expect(card(page).locator('code')).toHaveText(encode([2]))

  // In the same tab, the link loads nothing.
  const link = page.url()
  await page.goto(link)
  await expect(page.getByRole('dialog', { name: 'Who is playing?' })).toBeVisible()
  await page.close()

  const second = await context.newPage()
  await second.goto(link)
  await expect(second.getByRole('dialog', { name: 'Who is playing?' })).toBeVisible()
  await expect(second.getByRole('dialog')).not.toContainText(/right first time/)
  await expectAccessible(second)
  await second.getByRole('textbox').fill(' ANA')
  await button(second, 'Start').tap()
  await expect(second.getByRole('alert')).toContainText('here already')
  await second.keyboard.press('Escape')
  await talk(second)
  await button(second, 'red').tap()
  await reload(second)
  await expect(second.getByRole('dialog')).toBeHidden()
  await second.goto(link)
  await second.getByRole('button', { name: /I started on/ }).tap()
  await expect(second.getByRole('dialog')).toBeHidden()
  await talk(second)
  await button(second, 'Both A and B').tap()
  await button(second, 'Next').tap()
  await expect(card(second).locator('code')).toHaveText(encode([0]))

  await reload(second)
  await button(second, 'Ana').tap()
  await expect(progress(second)).toHaveText('Lesson complete')
  await talk(second)
  await expect(card(second).locator('code')).toHaveText(encode([2]))
})

test('ready lessons download only when asked for, and a wrong link says so', async ({
  page,
  open,
}) => {
  const scripts: Promise<string>[] = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
  const hasLessons = async () => (await Promise.all(scripts)).join().includes('past simple')
  await open('wordwalk/')
  expect(await hasLessons()).toBe(false)

  await open('wordwalk/#ready=1.past-simple')
  await giveName(page, 'A pupil with a very long name indeed')
  await expect(progress(page)).toHaveText('Question 1 of 10')
  expect(await hasLessons()).toBe(true)
  await expectNoOverlap(page)
  const isWhole = (line: HTMLElement) => line.scrollWidth <= line.clientWidth
  expect(await progress(page).evaluate(isWhole)).toBe(true)
  // On a phone's side, the name must not squeeze the instruction into a column.
  await page.setViewportSize({ width: 740, height: 360 })
  await expectNoOverlap(page)
  expect((await page.locator('.panel-help').boundingBox()).height).toBeLessThan(60)

  await open('wordwalk/#ready=1.nothing')
  await expect(page.getByRole('dialog')).toContainText('There is no ready lesson called “nothing”')
  await expect(progress(page)).toHaveText('Question 1 of 10')
})
