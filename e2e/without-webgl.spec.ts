// A pupil whose school has switched WebGL off does the same homework, and hands in the same result.
import { deflateSync, inflateSync } from 'node:zlib'
import { button, tile, tiles } from '../apps/categories/e2e/board.ts'
import { card, choices } from '../apps/wordwalk/e2e/classroom.ts'
import { feedback, keepCardOpen, talk } from '../apps/wordwalk/e2e/pupil.ts'
import { expect, expectReady, switchOffWebGl, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { forgetSaves } from './leave-game.ts'

const MEANINGS = { cat: 'gato', dog: 'perro', horse: 'caballo' }
const entries = Object.entries(MEANINGS).map(([term, meaning]) => ({ term, meaning }))
const list = { title: 'Pets', lang: 'en', entries }
const link = `#list=1.${deflateSync(JSON.stringify(list)).toString('base64url')}`

/** By keys, as taps this quick would be taken for double taps. */
async function pick(page, words: string[]) {
  for (const word of words) await tile(page, word).press('Space')
}

/** Each plays the list with one mistake. */
const PLAYS = {
  async categories(page) {
    await pick(page, ['cat', 'perro'])
    const handIn = button(page, 'Hand in')
    while (!(await handIn.isVisible())) {
      const shown = await tiles(page).allTextContents()
      await pick(
        page,
        Object.entries(MEANINGS)
          .filter(([term]) => shown.includes(term))
          .flat(),
      )
      await handIn.or(button(page, 'Next board')).waitFor()
      if (!(await handIn.isVisible())) await button(page, 'Next board').press('Enter')
    }
  },
  async wordwalk(page) {
    await talk(page)
    let hasMissed = false
    while (!(await button(page, 'Hand in').isVisible())) {
      const asked = await page.locator('.question').innerText()
      const entry = entries.find((each) => Object.values(each).includes(asked))
      const names = await choices(page).evaluateAll((all) => all.map((each) => each.ariaLabel))
      const misses = entry.term === 'cat' && !hasMissed
      const wanted = misses ? ['dog', 'perro'] : Object.values(entry)
      hasMissed ||= misses
      await page.keyboard.press(String(1 + names.findIndex((name) => wanted.includes(name))))
      await expect(feedback(page)).toHaveAttribute('data-verdict', misses ? 'wrong' : 'right')
      await card(page).getByRole('button', { name: 'Next' }).press('Enter')
      await expect(feedback(page)).toBeHidden()
    }
  },
}

async function handIn(page) {
  const code = await page.locator('code').innerText()
  await button(page, 'Hand in').press('Enter')
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue()
  const packed = Buffer.from(/#result=\d+\.([\w-]+)/.exec(address)[1], 'base64url')
  // Each new pupil gets a random number.
  return { code, ...JSON.parse(inflateSync(packed).toString()), pupilId: undefined }
}

for (const [game, play] of Object.entries(PLAYS)) {
  test(`${game} hands in the same result flat as in 3D`, async ({ page, portalUrl }) => {
    const results = []
    await keepCardOpen(page)
    await skipDrawing(page)
    for (const isFlat of [false, true]) {
      if (isFlat) await switchOffWebGl(page)
      await page.goto(`${portalUrl}${game}/?quality=low${link}&do=walk&name=Ana`)
      await expectReady(page)
      await expect(page.locator('.flat, .flat-room')).toHaveCount(Number(isFlat))
      await play(page)
      results.push(await handIn(page))
      await forgetSaves(page)
    }
    expect(results[0]).toMatchObject({ pupil: 'Ana', game })
    expect(results[1]).toEqual(results[0])
  })

  test(`${game} offers a choice of graphics only in 3D`, async ({ page, open }) => {
    for (const isFlat of [false, true]) {
      if (isFlat) await switchOffWebGl(page)
      await open(`${game}/`)
      await expect(page.locator('html')).not.toHaveAttribute('data-dressing')
      await button(page, 'Settings').press('Enter')
      await expect(page.getByText('Reduce motion')).toBeVisible()
      await expect(page.getByText('Graphics', { exact: true })).toHaveCount(Number(!isFlat))
      await page.goto('about:blank')
    }
  })
}

test('WordWalk’s board gains detail when the window grows', async ({ page, open }) => {
  await switchOffWebGl(page)
  await open('wordwalk/')
  const board = page.locator('.flat-board canvas')
  await expect(board).toHaveAttribute('width', '1024')
  await page.setViewportSize({ width: 2560, height: 1440 })
  await expect(board).toHaveAttribute('width', '2048')
  const opacity = (canvas) => canvas.getContext('2d').getImageData(2000, 700, 1, 1).data[3]
  expect(await board.evaluate(opacity)).toBe(255)
})

test('games in turn leaves out those that need WebGL, and always offers one', async ({
  page,
  open,
}) => {
  await switchOffWebGl(page)
  await open(`teacher/play/${link}&games=bookworm.fall-words`)
  await expect(page.getByText('You can skip Bookworm 3D and Fall Words')).toBeVisible()
  await page.getByRole('link', { name: 'Play Categories' }).click()
  await page.getByRole('textbox').fill('Ana')
  await page.keyboard.press('Enter')
  await expect(page.locator('.pupil-name')).toHaveText('Ana')
  await PLAYS.categories(page)
  await page.getByRole('link', { name: 'Finish' }).press('Enter')
  await expect(page.getByRole('status').filter({ hasText: 'All done, Ana!' })).toBeVisible()
})
