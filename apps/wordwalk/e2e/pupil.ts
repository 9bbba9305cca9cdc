// Plays a lesson as a pupil does, from what the page shows.
import { expect } from '@lexicade/config/e2e'
import type { BrowserContext, Page } from '@playwright/test'
import { button, card, choices, talkButton, walkToMsMaya } from './classroom.ts'

/** Headless browsers have no voices. `spoken` gets each line with its voice's language. */
export const fakeVoices = (...languages: string[]) => `
  window.spoken = []
  window.SpeechSynthesisUtterance = function (text) { this.text = text }
  speechSynthesis.getVoices = () => ${JSON.stringify(languages)}.map((lang) => ({ lang, localService: true }))
  speechSynthesis.speak = ({ text, lang }) => spoken.push([lang, text])`

/** Otherwise a right answer moves on by itself, sooner than a slow machine may look at it. */
export function keepCardOpen(page: Page | BrowserContext, others = {}) {
  const save = JSON.stringify({ version: 1, data: { keepCardOpen: true, ...others } })
  return page.addInitScript((text) => {
    if (location.protocol === 'http:') localStorage.setItem('lexicade:wordwalk:preferences', text)
  }, save)
}

export const heading = (page: Page) => card(page).getByRole('heading')
export const feedback = (page: Page) => page.locator('.feedback')

export async function giveName(page: Page, name: string) {
  await page.getByRole('textbox', { name: /name or list number/ }).fill(name)
  await page.keyboard.press('Enter')
  await expect(page.locator('.pupil-name')).toHaveText(name)
}

export async function talk(page: Page) {
  await walkToMsMaya(page)
  await talkButton(page).click()
  await expect(card(page)).toBeVisible()
}

/** The entry that the card is about, found by what it shows or by what was last said. */
async function askedEntry(page: Page, entries) {
  const lines = await page.locator('.prompt p').allInnerTexts()
  const shown = entries.find(({ term, meaning }) => lines.includes(term) || lines.includes(meaning))
  const [, heard] = (await page.evaluate('window.spoken?.at(-1)')) ?? []
  return shown ?? entries.find(({ term }) => term === heard)
}

async function tapBlocks(page: Page, pieces: string[]) {
  for (const piece of pieces) {
    const name = piece === ' ' ? 'Space' : piece
    await page.getByRole('button', { name, exact: true, pressed: false }).first().tap()
  }
  await card(page)
    .getByRole('button', { name: /Check|Answer/ })
    .tap()
}

async function pressDigits(page: Page, words: string[]) {
  const blocks = await page.locator('.blocks button').allTextContents()
  for (const word of words) {
    const place = blocks.indexOf(word)
    blocks[place] = ''
    await page.keyboard.press(String(place + 1))
  }
  await page.keyboard.press('Enter')
}

/** Answers the task on the card, and gives the entry that it was about. */
export async function answer(page: Page, entries, { by = 'touch', isRight = true } = {}) {
  const entry = await askedEntry(page, entries)
  const kind = await page.locator('.prompt').getAttribute('data-kind')
  if (kind === 'meet') {
    await (by === 'touch' ? button(page, 'Next').tap() : page.keyboard.press('Enter'))
  } else if (kind === 'choice') {
    const names = await choices(page).evaluateAll((all) => all.map((each) => each.ariaLabel))
    const pictures = await choices(page).evaluateAll((all) => all.map((each) => each.innerHTML))
    const fits = (name, at) =>
      [entry.term, entry.meaning].includes(name) || pictures[at].includes(`/${entry.picture}.svg`)
    const place = names.findIndex((name, at) => fits(name, at) === isRight)
    await (by === 'touch' ? choices(page).nth(place).tap() : page.keyboard.press(String(place + 1)))
  } else if (kind === 'order') {
    const words = entry.example.split(' ')
    await (by === 'touch' ? tapBlocks : pressDigits)(page, isRight ? words : words.reverse())
  } else {
    const word = isRight ? entry.term : entry.term.slice(0, -1)
    await (by === 'touch' ? tapBlocks(page, [...word]) : page.keyboard.type(`${word}\n`))
  }
  return entry
}
