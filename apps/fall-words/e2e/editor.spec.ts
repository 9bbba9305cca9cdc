import { centreOf, expect, expectAccessible, readSave, reload, test } from '@lexicade/config/e2e'
import { starterLevel } from '../src/editor/catalogue.ts'
import type { Draft } from '../src/rules/drafts.ts'
import { peg, star } from '../src/sim/element-kit.ts'
import { button, levelFragment } from './driver.ts'

const elements = async (page) =>
  (await readSave<Draft[]>(page, 'fall-words', 'drafts'))!.at(-1)!.level.elements
const newest = async (page) => (await elements(page)).at(-1)
const heading = (page) => page.getByRole('heading', { level: 1 })

/** Drags with the mouse, by a distance in stage units. */
async function drag(page, locator, across, up) {
  const unit = (await page.locator('.page').boundingBox())!.width / 10
  const { x, y } = await centreOf(locator)
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + across * unit, y - up * unit, { steps: 2 })
  await page.mouse.up()
}

async function takeLink(page) {
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  return new URL(link).hash
}

test('build a level, beat it, share it, and share a replay of it', async ({ page, open }) => {
  await open('fall-words/')
  await button(page, 'Levels').tap()
  await button(page, 'Editor').tap()
  await button(page, 'Add platform').tap()
  await drag(page, page.locator('.outline'), -3, 1)
  await drag(page, page.locator('[data-grip=width]'), -0.5, 0)
  await drag(page, page.locator('[data-grip=angle]'), -1, 0)
  expect(await newest(page)).toMatchObject({ kind: 'platform', x: -3, y: 7, width: 2, angle: 45 })
  await expectAccessible(page)
  await button(page, 'Undo').tap()
  expect(await newest(page)).toMatchObject({ width: 2, angle: 0 })

  for (const key of ['ArrowLeft', 'r', '+', 'd', 'Delete', 'Control+z'])
    await page.keyboard.press(key)
  expect((await elements(page)).slice(2)).toMatchObject([
    { x: -3.1, angle: 5, width: 2.1 },
    { x: -2.5 },
  ])
  const stage = (await page.locator('.page').boundingBox())!
  await page.touchscreen.tap(stage.x + 0.28 * stage.width, stage.y + (5.6 / 12) * stage.height)
  await button(page, 'Delete').tap()
  expect(await newest(page)).toMatchObject({ x: -3.1 })

  await button(page, 'Level details').tap()
  await page.getByLabel('Name').fill('<i>Mine</i>')
  await page.getByLabel('Ink').fill('61')
  await expect(page.getByText('Ink must be from 1 to 60 letters.')).toBeVisible()
  await expectAccessible(page)
  await reload(page)
  await expect(heading(page)).toHaveText('<i>Mine</i>')
  await button(page, 'Drafts').tap()
  await expect(page.getByText('Not beaten yet')).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await button(page, 'Share').tap()
  await expect(page.getByText('Beat your level').first()).toBeVisible()
  await button(page, 'Test').tap()
  await expect(page.getByText('Test play')).toBeVisible()
  await page.keyboard.type('CAT\n')
  await expect(page.getByText('You beat it!')).toBeVisible()
  await page.keyboard.press('Enter')
  await button(page, 'Share').tap()
  const levelLink = await takeLink(page)

  await page.goto('about:blank')
  await open(`fall-words/${levelLink}`)
  await expect(heading(page)).toHaveText('<i>Mine</i>')
  await expect(button(page, 'Drop')).toBeVisible()
  await page.keyboard.type('DOG\n')
  await button(page, 'Share the replay').tap()
  await open(`fall-words/${await takeLink(page)}`)
  await expect(page.getByText('Your turn?')).toBeVisible()
  await expect(page.getByText('Replay', { exact: true })).toBeVisible()
})

test('Undo cannot wipe out what another tab has added', async ({ page, context, open }) => {
  await open('fall-words/#editor')
  await button(page, 'Add peg').tap()
  await expect(button(page, 'Undo')).toBeEnabled()
  const other = await context.newPage()
  await other.goto(page.url())
  await button(other, 'Add ball').tap()
  await expect(button(page, 'Undo')).toBeDisabled()
})

test('a damaged or oversized link explains itself, and the game goes on', async ({
  page,
  open,
}) => {
  const level = starterLevel('big')
  const links = {
    damaged: (await levelFragment(level)).slice(0, -9),
    'at most 200 elements': await levelFragment({
      ...level,
      elements: [star(0, 1), ...Array(200).fill(peg(0, 5))],
    }),
    'from 1 to 60 letters': await levelFragment({ ...level, ink: 61 }),
  }
  for (const [message, fragment] of Object.entries(links)) {
    await open(`fall-words/${fragment}`)
    await expect(page.getByRole('dialog')).toContainText(message)
    await button(page, 'OK').tap()
    await expect(page.getByText('Type HELLO')).toBeVisible()
  }
})

test('Back from a test returns to the draft that was started in a dialog', async ({
  page,
  open,
}) => {
  await open('fall-words/#editor')
  await button(page, 'Add platform').tap()
  const first = page.url()
  for (const name of ['Drafts', 'New draft', 'Add star']) await button(page, name).tap()
  await expect(page).not.toHaveURL(first)
  const second = page.url()
  await button(page, 'Test').tap()
  await expect(page.getByText('Test play')).toBeVisible()
  await page.goBack()
  await expect(button(page, 'Undo')).toBeEnabled()
  await expect(page).toHaveURL(second)
})
