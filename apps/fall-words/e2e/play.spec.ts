import {
  centreOf,
  expect,
  expectAccessible,
  readSave,
  recordCues,
  reload,
  test,
} from '@lexicade/config/e2e'
import { LEVELS } from '../src/content/levels.ts'
import type { SavedRounds } from '../src/save.ts'
import { layOutLine } from '../src/sim/line.ts'
import { STAGE } from '../src/sim/stage.ts'
import { button, display, hang, openLevel } from './driver.ts'

const key = (page, name) => page.locator(`[data-key="${name}"]`)
const heading = (page) => page.getByRole('heading', { level: 1 })
const latestAttempt = async (page) =>
  (await readSave<SavedRounds>(page, 'fall-words', 'desk'))!.attempts.at(-1)!.attempt

async function tapKeys(page, ...names) {
  for (const name of names) await key(page, name).tap()
}

/** Notes each vibration, and each key that lights up. */
function recordFeedback() {
  const [buzzes, flashes]: unknown[][] = [[], []]
  Object.assign(window, { buzzes, flashes })
  navigator.vibrate = (ms) => Boolean(buzzes!.push(ms))
  Element.prototype.animate = new Proxy(Element.prototype.animate, {
    apply(animate, element, values) {
      flashes!.push(element.closest('[data-key]')?.dataset.key)
      return Reflect.apply(animate, element, values)
    },
  })
}

/** A finger's drag between two points, given as shares of the stage's width and height. */
async function dragFinger(page, from, to) {
  const { x, y, width, height } = (await page.locator('.page').boundingBox())!
  const touch = await page.context().newCDPSession(page)
  const at = ([across, down]) => [{ x: x + across * width, y: y + down * height }]
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(from) })
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(to) })
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
}

test('by touch: type, aim, win before the dictionary comes, read the story and swipe on', async ({
  page,
  open,
}) => {
  const cues = await recordCues(page)
  await page.addInitScript(recordFeedback)
  let sendDictionary
  const heldBack = new Promise((resolve) => (sendDictionary = resolve))
  await page.route('**/*.dawg', (route) => heldBack.then(() => route.continue()))
  await open('fall-words/')
  await expect(page.getByText('Type HELLO')).toBeVisible()
  await expectAccessible(page)
  expect(await key(page, 'Q').boundingBox()).toMatchObject({ width: 36, height: 54 })

  await tapKeys(page, ...'HELL', 'Shift', 'x')
  await expect(display(page)).toContainText('HELLx')
  await tapKeys(page, 'Backspace', 'Shift', 'O')
  expect(await page.evaluate('buzzes')).toEqual(Array(9).fill(10))

  const { start } = LEVELS[0]!
  await dragFinger(page, [0.5, 0.1], [0.6, 0.1])
  await expect.poll(async () => (await latestAttempt(page)).line.offset).toBe(start + 5)
  await dragFinger(page, [0.6, 0.1], [0.5, 0.1])
  const firstLetter = [0.5 + layOutLine({ text: 'HELLO', offset: start })[0]!.x / STAGE.width, 0.07]
  await dragFinger(page, firstLetter, firstLetter)
  await expect(display(page).locator('mark')).toHaveText('H')
  await button(page, 'Move left').tap()
  expect((await latestAttempt(page)).line).toEqual({
    text: 'HELLO',
    offset: start,
    nudges: [-1, 0, 0, 0, 0],
  })
  await button(page, 'Move right').tap()

  await tapKeys(page, 'Enter')
  await expect(page.getByRole('dialog', { name: 'Well put!' })).toContainText('Checking…')
  sendDictionary()
  await expect(page.getByRole('dialog', { name: 'Word perfect!' })).toContainText('through my roof')
  await expectAccessible(page)
  await expect
    .poll(() => cues)
    .toEqual(expect.arrayContaining(['release', 'star', 'knock', 'win', 'message']))

  await button(page, 'Next level').tap()
  await expect(heading(page)).toHaveText(LEVELS[1]!.name)
  await dragFinger(page, [0.2, 0.7], [0.8, 0.72])
  await expect(heading(page)).toHaveText(LEVELS[0]!.name)
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible()
  await tapKeys(page, 'Backspace', 'O')
  await expect.poll(() => cues).toEqual(expect.arrayContaining(['erase', 'key']))

  await button(page, 'Levels').tap()
  await expect(page.locator('.level-card')).toHaveCount(LEVELS.length)
  await expectAccessible(page)
  for (const [name, text] of [
    ['Story', 'through my roof'],
    ['Help', 'real words'],
  ]) {
    await button(page, name!).tap()
    await expect(page.getByRole('dialog').last()).toContainText(text!)
    await expectAccessible(page)
    await page.keyboard.press('Escape')
  }
})

test('by keyboard, in landscape: lose, retry, take both hints, and reload in mid-fall', async ({
  page,
  open,
}) => {
  const cues = await recordCues(page)
  await page.setViewportSize({ width: 740, height: 360 })
  await page.addInitScript(recordFeedback)
  await open('fall-words/')
  const stage = (await page.locator('.page').boundingBox())!
  const keyBox = (await key(page, 'T').boundingBox())!
  expect(stage.height).toBeGreaterThan(stage.width)
  expect((await centreOf(page.locator('.page'))).x).toBeCloseTo(370, 0)
  expect(keyBox.x + keyBox.width).toBeLessThan(stage.x)
  expect(Math.min(keyBox.width, keyBox.height)).toBeGreaterThanOrEqual(44)

  const level = LEVELS[0]!
  const miss = 'l'.repeat(level.ink)
  await hang(page, { text: `${miss}l`, offset: 0 })
  await expect(page.getByText('No ink left').first()).toBeVisible()
  expect(await page.evaluate('[flashes.join("").toLowerCase(), buzzes.length]')).toEqual([
    `${miss}l`,
    level.ink + 1,
  ])
  await page.keyboard.press('Enter')
  await expect(page.getByText('Out of ink')).toBeVisible()
  await expectAccessible(page)
  expect(cues).toContain('fail')
  await page.keyboard.press('Enter')
  await expect(display(page)).toContainText(miss)

  const giveUp = () => page.keyboard.press('Enter').then(() => page.keyboard.press('Escape'))
  await giveUp()
  await expect(button(page, 'Hint')).toBeHidden()
  await giveUp()
  await button(page, 'Hint').press('Enter')
  await expect(page.getByText(level.hint)).toBeVisible()
  await page.keyboard.type(' ')
  await page.keyboard.press('Backspace')
  await page.keyboard.press('Backspace')
  await giveUp()
  await giveUp()
  await button(page, 'Hint').click()
  await button(page, 'Show me').click()
  await expect(page.getByText(`Type “${LEVELS[0]!.solution[0]!.line.text}”`)).toBeVisible()
  await expect(display(page).locator('.typed')).toHaveText('')
  await button(page, 'Watch it').click()
  await expect(page.getByText('That earns 3 of 3 stars. Your turn?')).toBeVisible()
  await expect(key(page, 'Space')).toBeHidden()
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(/#level=1$/)
  await expect(page.getByRole('img', { name: '0 of 3 stars' })).toBeVisible()

  await hang(page, LEVELS[0]!.solution[0]!.line)
  await page.keyboard.press('Enter')
  await reload(page)
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible()
})

test('a setting drops each letter as it is typed', async ({ page, open }) => {
  await open('fall-words/')
  await openLevel(page, 1)
  await button(page, 'Settings').tap()
  await page.getByRole('switch', { name: 'Drop letters as typed' }).check()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await tapKeys(page, ...'HI')
  expect((await latestAttempt(page)).drops.map(({ line }) => line.text)).toEqual(['H', 'I'])
})

test('with reduced motion the stage is still, and a win has no confetti and one chime', async ({
  page,
  open,
}) => {
  const cues = await recordCues(page)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await open('fall-words/')
  await page.keyboard.type('HELLO')
  const [stage, pictures] = [page.locator('.page'), [] as string[]]
  await expect
    .poll(async () => {
      pictures.push((await stage.screenshot()).toString('base64'))
      return pictures.length > 2 && new Set(pictures.slice(-3)).size === 1
    })
    .toBe(true)

  await page.keyboard.press('Enter')
  await expect(page.getByText('Every star collected!')).toBeAttached()
  expect(await page.locator('.lx-confetti').count()).toBe(0)
  await expect(page.locator('.chat li').last()).toHaveCSS('opacity', '1')
  await expect.poll(() => cues).toContain('message')
  await button(page, 'Next level').tap()
  expect(cues.filter((cue) => cue === 'message')).toHaveLength(1)
})
