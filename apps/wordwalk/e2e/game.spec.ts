import {
  centreOf,
  expect,
  expectAccessible,
  expectSoundReady,
  readSave,
  recordCues,
  reload,
  test,
} from '@lexicade/config/e2e'
import type { Page } from '@playwright/test'
import { ROOM } from '../src/sim/room.ts'
import { button, card, choices, expectNoOverlap, progress, talkButton } from './classroom.ts'

const PALE_GREEN = 'rgb(205, 242, 214)'
const PALE_RED = 'rgb(255, 214, 211)'

const readPlace = (page: Page) => readSave<{ x: number; z: number }>(page, 'wordwalk', 'place')

/** The card closes by itself, so its feedback is recorded as it appears. */
async function recordFeedback(page: Page) {
  const seen: string[] = []
  await page.exposeFunction('reportFeedback', (text: string) => {
    if (seen.at(-1) !== text) seen.push(text)
  })
  await page.addInitScript(`new MutationObserver(() => {
    const feedback = document.querySelector('.feedback')
    if (feedback) reportFeedback(feedback.textContent)
  }).observe(document, { childList: true, subtree: true })`)
  return seen
}

test('a key let go while ⌘ is down, which macOS never reports, stops the walk', async ({
  page,
  open,
}) => {
  await open('wordwalk/')
  await page.keyboard.down('KeyD')
  await page.keyboard.press('Space')
  await page.keyboard.press('Meta')
  // The place is saved when the pupil comes to rest, and a held key would reach the wall first.
  await expect.poll(async () => (await readPlace(page))?.x).toBeLessThan(ROOM.halfWidth - 1)
})

test('the three questions, by keyboard alone', async ({ page, open }) => {
  const [cues, feedback] = [await recordCues(page), await recordFeedback(page)]
  await open('wordwalk/')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('WordWalk Classroom')
  await expect(progress(page)).toHaveText('Lesson 1 · 0 stars')
  await expect(page.locator('.panel-help')).toHaveText(
    'Walk with the joystick or WASD. Go to the teacher and tap Interact.',
  )
  await page.keyboard.press('e')
  await expect(talkButton(page).or(card(page))).toBeHidden()
  await expectAccessible(page)

  await page.keyboard.down('KeyW')
  await expect(talkButton(page)).toBeVisible()
  await page.keyboard.up('KeyW')
  await expectNoOverlap(page)
  await page.keyboard.press('Space')
  await expect.poll(() => cues).toContain('jump')

  const greetings = [
    'Warm-up: greetings',
    'Choose the friendly greeting:',
    'Good morning!',
    'Good night!',
    'Goodbye!',
  ]
  const words = [
    'Classroom words',
    'Which word means “a place where students learn”?',
    'Classroom',
    'Window',
    'Pencil',
  ]
  const sentence = ['Build a sentence', 'Complete: “I ___ English.”', 'learn', 'learning', 'learns']
  const turns = [
    { texts: greetings, keys: ['e', '2'], after: 'Lesson 1 · 0 stars' },
    { texts: greetings, keys: ['Enter', '1'], after: 'Lesson 2 · 1 stars' },
    { texts: words, keys: ['e', '1'], after: 'Lesson 3 · 2 stars' },
    { texts: sentence, keys: ['e', '1'], after: 'Lesson 3 · 3 stars' },
  ]
  for (const { texts, keys, after } of turns) {
    await page.keyboard.press(keys[0])
    await expect(card(page).locator('h2, .question, .choice, .card-hint')).toHaveText([
      ...texts,
      'Walk around the room, read the board, then answer.',
    ])
    await expect(talkButton(page)).toBeHidden()
    await page.keyboard.press(keys[1])
    await expect(card(page)).toBeHidden()
    await expect(progress(page)).toHaveText(after)
  }
  expect(feedback).toEqual([
    'Try again next time. Use “Good morning!” when you meet someone early in the day.',
    'Correct! Use “Good morning!” when you meet someone early in the day.',
    'Correct! A classroom is a room where a class learns.',
    'Correct! With “I”, use the base verb: “I learn English.”',
  ])
  expect(cues).toEqual(expect.arrayContaining(['land', 'wrong', 'right']))

  await page.keyboard.press('e')
  await expect(card(page)).toContainText('Warm-up: greetings')
  await page.keyboard.press('1')
  await reload(page)
  await expect(progress(page)).toHaveText('Lesson 3 · 4 stars')
  await expect(talkButton(page)).toBeVisible()
  await page.keyboard.down('ArrowDown')
  await expect(talkButton(page)).toBeHidden()
  await expect.poll(() => cues).toContain('step')
})

test('by touch: joystick and Jump at once, and a card that waits', async ({ page, open }) => {
  const cues = await recordCues(page)
  await open('wordwalk/')
  await button(page, 'Settings').tap()
  await page.getByRole('switch', { name: 'Keep the card open' }).tap()
  await expectAccessible(page)
  await button(page, 'Close').tap()

  const screen = await page.context().newCDPSession(page)
  const touch = (type: string, ...touchPoints: object[]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints })
  const stick = { id: 0, ...(await centreOf(page.locator('.lx-joystick'))) }
  const jump = { id: 1, ...(await centreOf(button(page, 'Jump'))) }
  const pushed = { ...stick, y: stick.y - 60 }
  await expectSoundReady(page)
  await touch('touchStart', stick)
  await touch('touchStart', stick, jump)
  await touch('touchEnd', jump)
  await expect.poll(() => cues).toContain('jump')
  // The first thumb has stayed down throughout, and still steers while the second jumps.
  await expect.poll(() => cues).toContain('land')
  cues.length = 0
  await touch('touchMove', pushed)
  await touch('touchStart', pushed, jump)
  await touch('touchEnd', jump)
  await expect.poll(() => cues).toContain('jump')
  await expect(talkButton(page)).toBeVisible()
  await touch('touchEnd')
  await expect.poll(async () => (await readPlace(page))?.z).toBeLessThan(-2)

  await talkButton(page).tap()
  await button(page, 'Goodbye!').tap()
  await expect(button(page, 'Goodbye!')).toHaveCSS('background-color', PALE_RED)
  await expect(button(page, 'Good morning!')).toHaveCSS('background-color', PALE_GREEN)
  await expect(page.locator('.choice:disabled')).toHaveCount(3)
  await expectAccessible(page)
  for (const [width, height, columns] of [
    [360, 740, 1],
    [360, 560, 1],
    [740, 360, 2],
    [568, 320, 2],
  ]) {
    await page.setViewportSize({ width, height })
    await expectNoOverlap(page)
    const lefts = await choices(page).evaluateAll((all: HTMLElement[]) =>
      all.map((one) => one.offsetLeft),
    )
    expect(new Set(lefts).size).toBe(columns)
  }
  await button(page, 'Continue').tap()
  await expect(talkButton(page)).toBeVisible()
  await expectNoOverlap(page)
})
