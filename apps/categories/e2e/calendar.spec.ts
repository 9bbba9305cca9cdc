import { expect, reload, test } from '@lexicade/config/e2e'
import { button, chooseMode, dailyPuzzle, expectPuzzle, solve, tiles } from './board.ts'

/** Sets the clock, then returns to the tab as a player would. */
async function returnAt(page, time: string) {
  await page.clock.setFixedTime(time)
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
}

test.describe('in London', () => {
  test.use({ timezoneId: 'Europe/London' })

  test('a puzzle begun before midnight stays that day’s, and the new one opens beside it', async ({
    page,
    open,
  }) => {
    const { groups } = dailyPuzzle('2027-03-27')
    await page.clock.setFixedTime('2027-03-27T23:58:00Z')
    await open('categories/')
    await expectPuzzle(page, 'Level 1')
    await open('categories/')
    await expectPuzzle(page, /27 March 2027/)
    await solve(page, groups.slice(0, 1))

    await returnAt(page, '2027-03-28T00:01:00Z')
    await expect(page.getByText('A new daily puzzle is ready')).toBeVisible()
    await reload(page)
    await expectPuzzle(page, /27 March 2027/)
    await solve(page, groups.slice(1))
    await page.getByRole('dialog').getByRole('button', { name: 'Today’s' }).click()
    await expectPuzzle(page, /28 March 2027/)

    // The clocks go forward that night, so the day ends after 23 hours.
    await returnAt(page, '2027-03-28T23:01:00Z')
    await reload(page)
    await expectPuzzle(page, /29 March 2027/)
    await chooseMode(page, /^Calendar/)
    await expect(button(page, '27 March 2027, solved')).toBeEnabled()
    await expect(button(page, '30 March 2027')).toBeDisabled()
    await button(page, '28 March 2027').click()
    await expectPuzzle(page, /28 March 2027/)
  })

  test('the future stays shut, and a clock set too early gives puzzle 1', async ({
    page,
    open,
  }) => {
    await page.clock.setFixedTime('2019-06-01T12:00:00Z')
    await open('categories/#daily=2026-12-02')
    await expect(page.getByRole('alert')).toHaveText('That puzzle opens on 2 December 2026.')
    await button(page, 'OK').click()
    await chooseMode(page, /^Today/)
    await expectPuzzle(page, 'Daily #1, 1 December 2026')

    await returnAt(page, '2030-01-01T12:00:00Z')
    await chooseMode(page, /^Today/)
    await expectPuzzle(page, /1 January 2030/)
    await expect(tiles(page)).toHaveCount(16)
  })
})

test('flying back over the date line keeps the puzzle and the streak', async ({
  page,
  open,
  context,
}) => {
  const { groups } = dailyPuzzle('2027-01-11')
  const devTools = await context.newCDPSession(page)
  const travelTo = (timezoneId) => devTools.send('Emulation.setTimezoneOverride', { timezoneId })
  await page.clock.setFixedTime('2027-01-10T20:00:00Z')
  await travelTo('Pacific/Auckland')
  await open('categories/#daily')
  await expectPuzzle(page, /11 January 2027/)
  await solve(page, groups.slice(0, 1))

  await travelTo('Pacific/Honolulu')
  await reload(page)
  await expectPuzzle(page, /11 January 2027/)
  await solve(page, groups.slice(1))
  await page.getByRole('dialog').getByRole('button', { name: 'Today’s' }).click()
  await expectPuzzle(page, /10 January 2027/)
  await button(page, 'Puzzles').click()
  await expect(button(page, /^Today/)).toContainText('1-day streak')
})
