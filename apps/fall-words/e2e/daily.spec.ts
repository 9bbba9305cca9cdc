import { expect, expectAccessible, readSave, reload, test } from '@lexicade/config/e2e'
import { button, hang } from './driver.ts'

test('the daily: a non-word is refused, a miss counts, and the win is shared and kept', async ({
  page,
  open,
  context,
}) => {
  const line = { text: 'AHEAD', offset: 19 }
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.clock.setFixedTime('2026-12-31T12:00:00')
  await open('fall-words/')
  await button(page, 'Levels').tap()
  await button(page, 'Daily').tap()
  await expect(button(page, '30 December 2026')).toBeEnabled()
  await expectAccessible(page)
  await button(page, 'Play today’s').tap()
  await expect(page).toHaveURL(/#daily$/)

  await page.keyboard.type('AADEH\n')
  await expect(page.getByText('not in the word list').first()).toBeVisible()
  for (const _ of line.text) await page.keyboard.press('Backspace')
  await page.keyboard.type(`${line.text}\n`)
  await page.keyboard.press('Escape')
  await reload(page)
  await expect(page.locator('.title p')).toHaveText('31 Dec · Try 2')
  await hang(page, line)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog', { name: 'Delivered!' })).toContainText(line.text)
  await expectAccessible(page)
  await button(page, 'Share').tap()
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Fall Words · 31 December 2026\n✉️💌 2 tries\n.*#daily=2026-12-31$/)

  await button(page, 'Play again').tap()
  await expect(page.locator('.title p')).toHaveText('31 Dec · Replay')
  await hang(page, line)
  await page.keyboard.press('Enter')
  await expect(page.getByText('Your first result stands: 2 tries.')).toBeVisible()
  expect(await readSave(page, 'fall-words', 'dailies')).toEqual({ '2026-12-31': { tries: 2 } })
})
