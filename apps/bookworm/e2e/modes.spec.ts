import { expect, expectAccessible, readSave, test } from '@lexicade/config/e2e'
import { skipDrawing } from '@lexicade/config/skip-drawing'
import { DAILY_MOVES } from '../src/rules/round-state.ts'
import { dictionary } from '../src/rules/sample-round.ts'
import { findWords } from '../src/rules/search.ts'
import { bubble, button, findWord, readLabels, scoreboard, typeWord } from './board.ts'
import { driver, endGame } from './driver.ts'

test.use({
  reducedMotion: 'reduce',
  timezoneId: 'UTC',
  permissions: ['clipboard-read', 'clipboard-write'],
})

async function chooseFromMenu(page, name) {
  await button(page, 'Menu').click()
  await page.getByRole('dialog').getByRole('button', { name }).click()
}

test('a daily is won by keyboard across midnight, shared, and sent on as a challenge', async ({
  page,
  open,
}) => {
  await page.clock.setFixedTime('2026-12-25T23:58:00Z')
  await open('bookworm/#daily')
  const start = await readLabels(page)
  for (let move = 0; move < DAILY_MOVES; move++) {
    await expect(scoreboard(page)).toContainText(`${DAILY_MOVES - move} move`)
    await typeWord(page, (await findWord(page, 3)).word)
    if (move === 0) await page.clock.setFixedTime('2026-12-26T00:05:00Z')
  }
  await expect(page.getByRole('dialog', { name: 'Daily complete!' })).toContainText('Streak1')
  await expectAccessible(page)
  const { dailies } = await readSave(page, 'bookworm', 'progress')
  expect(Object.keys(dailies)).toEqual(['2026-12-25'])
  const score = dailies['2026-12-25'].toLocaleString('en')

  await button(page, /^Share$/).click()
  const copied = () => page.evaluate(() => navigator.clipboard.readText())
  await expect.poll(copied).toContain(`Daily, 25 Dec\n${score} points`)

  await button(page, 'Challenge').click()
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue())
  await expect(scoreboard(page)).toContainText(`Beat ${score}`)
  expect(await readLabels(page)).toEqual(start)
})

test('a daily with a twist: a rare word waits and is retried, and a medal is earned and shared', async ({
  page,
  open,
  faults,
}) => {
  await skipDrawing(page)
  await page.clock.setFixedTime('2027-01-02T10:00:00Z')
  const held = []
  await page.route(/english-v2-(?!common)/, (route) => held.push(route))
  await open('bookworm/#daily')
  await expect(bubble(page)).toContainText('Buried Treasure')

  const letters = (await readLabels(page)).map((label) => label[0]).join('')
  const { word } = findWords(dictionary, letters, 'all').find(
    (find) => find.word.length === 4 && dictionary.commonness(find.word) === 'rare',
  )
  await page.keyboard.type(word.toLowerCase())
  await page.keyboard.press('Enter')
  await expect(bubble(page)).toContainText('Looking it up')
  await expect.poll(() => held.length).toBe(1)
  await held[0].abort()
  await button(page, 'Retry').press('Enter')
  await expect.poll(() => held.length).toBe(2)
  await held[1].continue()
  await expect(page.locator('.word-chips button')).toHaveText(word)
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([])

  // The browser's bots reach the targets that Node's do.
  await expect(page.locator('.medal-row')).toHaveText('2.4K17K120K', { timeout: 60_000 })
  const bronze = page.getByRole('listitem', { name: 'Bronze: 2,400, earned' })
  while ((await bronze.count()) === 0) await typeWord(page, (await findWord(page, 6)).word)
  await endGame(page)
  await expect(page.locator('.final-score')).toContainText('Bronze medal!')
  await expectAccessible(page)
  await button(page, /^Share$/).press('Enter')
  const copied = () => page.evaluate(() => navigator.clipboard.readText())
  await expect.poll(copied).toMatch(/Buried Treasure\n🥉 Bronze .*Targets: 🥉 2.4K/s)

  await button(page, 'Past dailies').press('Enter')
  await expect(button(page, /2 January 2027, .* points, bronze/)).toBeVisible()
  await expectAccessible(page)
  await button(page, /^1 January 2027/).press('Enter')
  await expect(scoreboard(page)).toHaveText('Daily, 1 Jan020 moves left')
})

test('with reduced motion, a word’s points stand still to be read', async ({ page, open }) => {
  await page.clock.install()
  await open('bookworm/')
  await page.clock.pauseAt(Date.now() + 3_600_000)
  await typeWord(page, (await findWord(page)).word)
  await expect(page.locator('.effect-points')).toHaveCSS('opacity', '1')
  await page.clock.runFor(2000)
  await expect(page.locator('.effect-points')).toHaveCount(0)
})

test('the menu switches games without losing one, and a broken link loses none', async ({
  page,
  open,
}) => {
  await open('bookworm/')
  await driver.move(page)
  const classic = await driver.progress(page)

  await chooseFromMenu(page, /^Relaxed/)
  await expect(scoreboard(page)).toContainText('Relaxed')
  const dealt = await readLabels(page)
  await button(page, 'Scramble').click()
  await expect.poll(() => readLabels(page)).not.toEqual(dealt)

  await button(page, 'Menu').click()
  for (const name of ['How to play', 'Records', 'End game']) {
    await button(page, name).click()
    await expect(page.getByRole('dialog')).toHaveCount(2)
    await expectAccessible(page)
    await page.keyboard.press('Escape')
  }
  await expectAccessible(page)
  for (const name of ['End game', 'Keep playing', 'Menu']) await button(page, name).click()
  await button(page, /^Classic Continue/).click()
  await expect.poll(() => driver.progress(page)).toEqual(classic)

  await page.evaluate(() => (location.hash = '#challenge=1.AAAA'))
  await expect(page.getByRole('alert').filter({ hasText: 'challenge link' })).toBeVisible()
  await button(page, 'OK').click()
  expect(await driver.progress(page)).toEqual(classic)

  await driver.restart(page)
  await expect(scoreboard(page)).toContainText('Classic0')
})
