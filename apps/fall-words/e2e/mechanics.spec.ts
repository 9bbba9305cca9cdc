import { expect, expectAccessible, readSave, test } from '@lexicade/config/e2e'
import linkV2 from '../src/fixtures/level-link-v2.json' with { type: 'json' }
import type { SavedRounds } from '../src/save.ts'
import { button, display } from './driver.ts'

const stroke = async (page) =>
  (await readSave<SavedRounds>(page, 'fall-words', 'desk'))!.attempts.at(-1)!.attempt.stroke

async function pressAll(page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key)
}

test('draw a stroke three ways, then win with a rack, a pattern, a weld and a switch', async ({
  page,
  open,
}) => {
  await open(`fall-words/${linkV2.fragment}`)
  await expect(
    page.getByText(/switch at 25 across, 15 up.*takes only A.*has A in second place/),
  ).toBeAttached()
  const stage = (await page.locator('.page').boundingBox())!
  const at = (x, y) =>
    [stage.x + ((x + 5) * stage.width) / 10, stage.y + ((12 - y) * stage.height) / 12] as const

  await page.mouse.move(...at(-4, 6))
  await page.mouse.down()
  await page.mouse.move(...at(4, 6), { steps: 3 })
  await page.mouse.up()
  expect(String(await stroke(page))).toBe('5,30,25,30')

  await pressAll(page, '/', 'Delete', 'Shift+ArrowLeft', 'Space', 'ArrowDown', 'ArrowLeft', 'Enter')
  expect(String(await stroke(page))).toBe('20,30,19,29')

  await button(page, 'Place the stroke').tap()
  for (const name of ['Backspace', 'Backspace']) await button(page, name).tap()
  await page.touchscreen.tap(...at(-4, 9))
  await page.touchscreen.tap(...at(-3, 8))
  await expectAccessible(page)
  await button(page, 'Place the stroke').tap()
  expect(String(await stroke(page))).toBe('5,45,10,40')

  await expect(display(page)).toContainText('_A_')
  for (const name of ['C', 'T']) await button(page, name).tap()
  await expect(display(page)).toContainText('CAT')
  await expect(button(page, 'C')).toBeDisabled()
  await button(page, 'Drop').tap()
  await page.keyboard.type('DXOG')
  await expect(page.getByText('Use the letters on the rack').first()).toBeVisible()
  await pressAll(page, ...Array(4).fill('Shift+ArrowRight'), 'Enter')
  await expect(page.getByRole('dialog', { name: 'Word perfect!' })).toBeVisible()
})

test('give a level rules and a switch, and keep the word from test to test', async ({
  page,
  open,
}) => {
  await open('fall-words/#editor')
  await button(page, 'Add switch').tap()
  await page.getByLabel('Property').selectOption('only')
  await page.getByRole('textbox', { name: 'Takes' }).fill('a!')
  await button(page, 'Level rules').tap()
  await page.getByLabel('Rack').fill('CATS')
  await button(page, /A rule for word/).tap()
  await page.getByRole('switch', { name: 'Welded' }).check()
  await expectAccessible(page)
  await button(page, 'Done').tap()
  await button(page, 'Test').tap()
  await expect(page.getByText(/takes only A.*C, A, T, S.*falls in one piece/)).toBeAttached()
  await page.keyboard.type('cat')
  await button(page, 'Back to the editor').tap()
  await button(page, 'Add gate').tap()
  await button(page, 'Test').tap()
  await expect(display(page)).toContainText('CAT')
})
