import { expect, expectAccessible, reload, test } from '@lexicade/config/e2e'
import type { Page } from '@playwright/test'
import { createResultCodec } from '../src/rules/result-code.ts'
import {
  button,
  card,
  choices,
  expectNoOverlap,
  progress,
  talkButton,
  walkToMsMaya,
} from './classroom.ts'

const LONG_CHOICES = ['A', 'B', 'C', 'D', 'E', 'F'].map((letter) => letter.repeat(120))
const LESSON = {
  title: 'Урок 教室 🐘',
  questions: [
    { prompt: '<b>Bold</b> ___', choices: ['=1+1', 'two'], correct: [0], picture: 'duck' },
    { prompt: 'A colour?', choices: ['cat', 'red', 'blue'], correct: [1, 2] },
    { prompt: 'Long '.repeat(100).trim(), choices: LONG_CHOICES, correct: [5] },
  ],
}

/** Headless browsers have no voices. */
const FAKE_VOICE = `
  window.spoken = []
  window.SpeechSynthesisUtterance = function (text) { this.text = text }
  speechSynthesis.getVoices = () => [{ lang: 'en-US', localService: true }]
  speechSynthesis.speak = ({ text }) => spoken.push(text)`

function chooseFile(page: Page, name: string, text: string) {
  const file = { name, mimeType: 'application/json', buffer: Buffer.from(text) }
  return page.getByLabel('Open a lesson file').setInputFiles(file)
}

test('a lesson file, played to its code, then handed to a new pupil', async ({ page, open }) => {
  await page.addInitScript(FAKE_VOICE)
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
  await expect(progress(page)).toHaveText('Question 1 of 3')
  await expect(page.getByRole('main').locator('header')).toContainText(LESSON.title)

  await walkToMsMaya(page)
  await expect(talkButton(page)).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(card(page)).toContainText('<b>Bold</b> ___')
  const picture = card(page).getByRole('img', { name: /A bird that swims/ })
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0)
  await button(page, 'Read aloud').tap()
  expect(await page.evaluate('spoken[0]')).toBe('<b>Bold</b> blank')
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
  await button(page, 'Start again').tap()
  await expect(progress(page)).toHaveText('Question 1 of 3')
  await expect(talkButton(page).or(card(page))).toBeHidden()
})

test('ready lessons download only when asked for, and a wrong link says so', async ({
  page,
  open,
}) => {
  const scripts: Promise<string>[] = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
  const hasLessons = async () =>
    (await Promise.all(scripts)).join().includes('What animal is this?')
  await open('wordwalk/')
  expect(await hasLessons()).toBe(false)

  await open('wordwalk/#ready=1.animals')
  await expect(progress(page)).toHaveText('Question 1 of 10')
  expect(await hasLessons()).toBe(true)
  await expectNoOverlap(page)

  await open('wordwalk/#ready=1.nothing')
  await expect(page.getByRole('dialog')).toContainText('There is no ready lesson called “nothing”')
  await expect(progress(page)).toHaveText('Lesson 1 · 0 stars')
})
