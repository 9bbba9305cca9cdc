import { expect, expectAccessible, readSave, recordCues, reload, test } from '@lexicade/config/e2e'
import { sampleRound } from '../src/rules/sample-round.ts'
import {
  bubble,
  button,
  centresOf,
  holdPath,
  readLabels,
  saveRound,
  scoreboard,
  tiles,
} from './board.ts'

const chosen = (page) => page.locator('.tile-grid [aria-pressed=true]')

async function touchPath(page, path) {
  const touch = await page.context().newCDPSession(page)
  for (const [order, point] of (await centresOf(page, path)).entries()) {
    const type = order === 0 ? 'touchStart' : 'touchMove'
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [point] })
  }
  return () => touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
}

test('touch: cancel, backtrack, tap, look a word up, and resume mid-animation', async ({
  page,
  open,
  faults,
}) => {
  await page.setViewportSize({ width: 740, height: 360 })
  const cues = await recordCues(page)
  await saveRound(page, sampleRound({ 2: 'gold' }))
  await open('bookworm/')
  await expectAccessible(page)

  for (const cell of [0, 1, 2]) await tiles(page).nth(cell).tap()
  await expect(bubble(page)).toHaveText('STONot a word')
  await page.touchscreen.tap(60, 250)
  await expect(chosen(page)).toHaveCount(0)

  await (
    await touchPath(page, [0, 1, 9])
  )()
  await expect(bubble(page)).toContainText('STI isn’t in my dictionary')
  await expect.poll(() => cues).toContain('clack')

  const release = await touchPath(page, [0, 1, 2, 3, 4, 12, 4])
  await expect(bubble(page)).toHaveText('STONE+400 (×2)')
  await expectAccessible(page)
  await release()
  await expect(scoreboard(page)).toContainText('400')
  await expect.poll(() => cues).toEqual(expect.arrayContaining(['munch', 'glissando']))
  expect((await readLabels(page)).filter((label) => label.includes('gold'))).toHaveLength(1)

  for (const cell of [35, 28, 29, 29]) await tiles(page).nth(cell).tap()
  await expect(scoreboard(page)).toContainText('440')
  const labels = await readLabels(page)
  await reload(page)
  expect(await readLabels(page)).toEqual(labels)

  await page.route('**/definitions/*', (route) => route.abort())
  await button(page, /^TAG/).tap()
  await expect(page.getByText('The meaning could not be downloaded')).toBeVisible()
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([])
  await page.unrouteAll()
  await button(page, 'Retry').tap()
  await expect(page.locator('.meaning')).toContainText('noun')
  await expect(page.getByRole('dialog')).toBeFocused()
  await button(page, /^STONE/).tap()
  await expect(page.locator('.meaning')).toContainText(/stone.*(rock|mineral)/)
  await expectAccessible(page)
})

test('mouse and keys: both fire warnings, a loss, and a fresh start', async ({ page, open }) => {
  const cues = await recordCues(page)
  await saveRound(page, sampleRound({ 28: 'fire' }))
  await open('bookworm/')

  await holdPath(page, [42, 36, 35])
  await expect(bubble(page)).toContainText('fire hits the bottom')
  await page.keyboard.press('Escape')
  await page.mouse.up()
  await expect.poll(() => cues).toContain('crackle')

  // After a click on any button, Enter must still play the typed word.
  await button(page, 'Hint, 3 left').click()
  await expect(bubble(page)).toContainText('Try')
  await page.keyboard.type('stone')
  await button(page, 'Mute').dblclick()
  await page.keyboard.press('Enter')
  await expect(bubble(page)).toContainText('Last chance')
  await expectAccessible(page)

  await button(page, 'Scramble').click()
  await expect(page.getByRole('dialog')).toContainText('end the game')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)

  // From the middle tile: R, then E, then D.
  await tiles(page).nth(24).focus()
  for (const key of ['ArrowRight', 'ArrowRight', 'Space', 'ArrowDown', 'Space', 'ArrowDown']) {
    await page.keyboard.press(key)
  }
  // A screen reader sends a click with no pointer.
  await tiles(page).nth(40).dispatchEvent('click')
  await expect(chosen(page)).toHaveCount(3)
  await page.keyboard.press('Enter')

  const results = page.getByRole('dialog', { name: 'The library burned down' })
  await expect(results).toContainText('Best word STONE 200')
  await expect(results).toContainText('Best missed')
  expect(cues).toEqual(expect.arrayContaining(['warning', 'bookClose']))
  await expectAccessible(page)

  await reload(page)
  await expectAccessible(page)
  await button(page, 'Play again').press('Enter')
  await expect(scoreboard(page)).toContainText('Classic0')
  await expect(page.locator('.board')).toBeFocused()
  expect((await readSave(page, 'bookworm', 'progress')).records.scores.classic).toBe(240)
})
