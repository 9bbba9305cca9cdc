import {
  centreOf,
  expect,
  expectAccessible,
  expectSoundReady,
  recordCues,
  reload,
  test,
} from '@lexicade/config/e2e'
import {
  board,
  button,
  chooseMode,
  expectPuzzle,
  levelPuzzle,
  selectedWords,
  solve,
  tapWords,
  tile,
  tiles,
} from './board.ts'

const { groups } = levelPuzzle(1)
const [first, second, third, fourth] = groups.map(({ words }) => words)

test('a first visit plays level 1 by touch to a win, through a reload', async ({
  page,
  open,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const cues = await recordCues(page)
  const downloads = []
  page.on('request', (request) => downloads.push(request.url()))
  await open('categories/')
  await expectPuzzle(page, 'Level 1')
  expect(downloads.filter((url) => /puzzles\/|accented/.test(url))).toEqual([
    expect.stringContaining('levels-01.json'),
  ])
  await expectAccessible(page)

  await page.keyboard.press('Tab')
  await expectSoundReady(page)
  await tapWords(page, [first[0], first[0]])
  await expect.poll(() => cues).toEqual(expect.arrayContaining(['tap', 'deselect']))
  const nearMiss = [...first.slice(0, 3), second[0]]
  await tapWords(page, nearMiss)
  await expect(page.locator('.coach')).toHaveText(/One away!\s*1 mistake/)
  await expect(selectedWords(page)).toHaveCount(0)
  await tapWords(page, nearMiss.toReversed())
  await expect(page.locator('.coach')).toHaveText(/Already tried.*1 mistake/)

  await tapWords(page, [...second, third[0]])
  const shown = await board(page).ariaSnapshot()
  await reload(page)
  expect(await board(page).ariaSnapshot()).toBe(shown)
  await expect(tiles(page)).toHaveCount(12)

  await button(page, 'Clear').tap()
  const order = await tiles(page).allTextContents()
  await button(page, 'Shuffle').tap()
  await expect(tiles(page)).not.toHaveText(order)
  for (const told of [groups[0].clue, `${first[0]} and ${first[1]}`, groups[0].title]) {
    await button(page, 'Hint').tap()
    await expect(page.locator('.coach')).toContainText(told)
  }
  await button(page, 'Hint').tap()
  await expect(page.locator('.coach')).toContainText(groups[2].clue)
  await button(page, 'Other hints').tap()
  await expect(page.locator('.coach')).toContainText(groups[0].title)
  await tapWords(page, [...first, ...third, ...fourth])

  const results = page.getByRole('dialog', { name: 'Solved!' })
  await expect(results).toContainText(groups[3].title)
  expect(cues).toEqual(expect.arrayContaining(['shuffle', 'wobble', 'success', 'hint', 'win']))
  await expectAccessible(page)
  await button(page, 'Share').tap()
  await page.getByText('Copied').waitFor()
  const shared = await page.evaluate(() => navigator.clipboard.readText())
  expect(shared).toMatch(/^Categories · Level 1\n🟪🟪🟪🟩\n🟩🟩🟩🟩\n/)
  expect(first.filter((word) => shared.includes(word))).toEqual([])
  await results.getByRole('button', { name: 'Level 2' }).tap()
  await expectPuzzle(page, 'Level 2')
})

test('each press toggles once: mouse, two thumbs together, and a screen reader', async ({
  page,
  open,
  context,
}) => {
  await open('categories/')
  await button(page, 'Shuffle').click()
  await tile(page, first[0]).click()
  await tile(page, first[1]).dblclick()
  await expect(selectedWords(page)).toHaveText([first[0]])

  const devTools = await context.newCDPSession(page)
  const touchPoints = [
    { id: 1, ...(await centreOf(tile(page, first[1]))) },
    { id: 2, ...(await centreOf(tile(page, first[2]))) },
  ]
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect(selectedWords(page)).toHaveCount(3)

  await tile(page, second[0]).hover()
  await page.mouse.down()
  await tile(page, second[1]).hover()
  await page.mouse.up()
  await expect(selectedWords(page)).toHaveCount(3)

  await tiles(page).evaluateAll(
    (buttons, words) => {
      for (const word of words) buttons.find((each) => each.textContent === word).click()
    },
    [first[3], ...second],
  )
  await expect(tiles(page)).toHaveCount(8)
})

test('the keyboard alone plays with Submit and the mistake limit, to a loss', async ({
  page,
  open,
}) => {
  const level = levelPuzzle(50)
  const words = level.groups.map((group) => group.words)
  await page.setViewportSize({ width: 740, height: 360 })
  await open('categories/#level=50')
  await button(page, 'Settings').press('Enter')
  await page.getByRole('switch', { name: 'Submit button' }).press('Space')
  await page.getByRole('switch', { name: 'Four-mistake limit' }).press('Space')
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Space'])
    await page.keyboard.press(key)
  await expect(tiles(page).nth(5)).toBeFocused()
  await expect(page.getByRole('log')).toContainText('selected, 1 of 4')
  await page.keyboard.press('Escape')

  async function submit(guess, control = button(page, 'Submit')) {
    for (const word of guess) await tile(page, word).press('Enter')
    await expect(selectedWords(page)).toHaveCount(4)
    await control.press('Enter')
  }
  for (const word of [...words[0], words[0][0]]) await tile(page, word).press('Enter')
  await expect(selectedWords(page)).toHaveCount(3)
  await page.keyboard.press('Escape')
  await submit(words[0], tile(page, words[0][3]))
  await expect(page.getByRole('log')).toContainText(`Right! ${level.groups[0].title}`)
  await expectAccessible(page)
  for (const stranger of words[3]) await submit([...words[1].slice(0, 3), stranger])
  await expect(board(page)).toBeFocused()

  const results = page.getByRole('dialog', { name: 'Next time!' })
  await expect(results).toContainText(`${level.redHerrings[0].word} could pass for`)
  await expectAccessible(page)
})

test('menus are accessible, and a failed download loses nothing', async ({
  page,
  open,
  faults,
}) => {
  await open('categories/')
  await solve(page, groups.slice(0, 1))
  await button(page, 'How to play').click()
  await page.getByRole('dialog').waitFor()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await button(page, 'Puzzles').click()
  for (const name of [/^Calendar/, /^Levels/, /^Statistics/]) {
    await button(page, name).click()
    await expectAccessible(page)
    await page.keyboard.press('Escape')
  }
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await page.route('**/bank-2.json', (route) => route.abort(), { times: 1 })
  await chooseMode(page, /^Endless/)
  await expect(page.getByRole('alert')).toContainText('could not be downloaded')
  expect(faults.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')])
  await button(page, 'Retry').click()
  await expectPuzzle(page, 'Endless 1')
  await page.evaluate(() => (location.hash = '#level=1'))
  await expect(tiles(page)).toHaveCount(12)
})
