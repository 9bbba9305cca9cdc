import { deflateSync } from 'node:zlib'
import { expect, expectReady, test } from '@lexicade/config/e2e'
import { skipDrawing } from '@lexicade/config/skip-drawing'
import { button, expectPuzzle, tapWords, tile, tiles } from './board.ts'

const GROUPS = {
  Science: ['pH', 'test tube', 'X-ray'],
  Food: ['café', 'crème brûlée', 'shepherd’s pie'],
}
const entries = Object.entries(GROUPS).flatMap(([group, terms]) =>
  terms.map((term, at) => ({ term, group, meaning: `${group} ${at}` })),
)
const list = { title: 'Unit 3', lang: 'en', entries }
const link = `#list=1.${deflateSync(JSON.stringify(list)).toString('base64url')}`

test.beforeEach(({ page }) => skipDrawing(page))

test('a list plays in groups, resumes, and brings a missed word back in pairs', async ({
  page,
  open,
}) => {
  await open(`categories/${link}&name=Ana`)
  await expect(page.getByRole('heading', { name: 'Unit 3' })).toBeAttached()
  await tapWords(page, ['pH', 'X-ray', 'café', ...GROUPS.Science])
  await page.reload()
  await expectReady(page)
  await expect(tiles(page)).toHaveCount(3)
  await tapWords(page, GROUPS.Food)
  await button(page, 'Next board').press('Enter')
  await expectPuzzle(page, 'Board 2 of 2')
  for (const { term, meaning } of entries) {
    if ((await tile(page, term).count()) === 0) continue
    await tile(page, term).press('Space')
    await tile(page, meaning).press('Space')
  }
  const ending = page.getByRole('dialog', { name: 'Well done, Ana!' })
  await expect(ending).toContainText('5 of 6 right first time')
  await expect(ending.getByRole('list', { name: 'To practise' })).toHaveText('café Food 0')
  await button(page, 'Practise these').click()
  await expect(tile(page, 'café')).toBeVisible()
})

test('list code downloads only once a list is opened, here from a file', async ({ page, open }) => {
  const scripts: Promise<string>[] = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
  const downloaded = async () => {
    const code = (await Promise.all(scripts)).join()
    return ['Next board', 'right first time', 'glimpse', 'two different words'].filter((text) =>
      code.includes(text),
    )
  }
  await open('categories/')
  await button(page, 'Puzzles').click()
  const chooser = page.getByLabel('Open a word list')
  await chooser.waitFor({ state: 'attached' })
  expect(await downloaded()).toEqual([])

  const buffer = Buffer.from('because\nfriend\nschool\n')
  await chooser.setInputFiles({ name: 'Spelling.txt', mimeType: 'text/plain', buffer })
  const question = page.getByRole('dialog', { name: 'Who is playing?' })
  await expect(question).toBeVisible()
  // A name would open the round again a moment later, and so end the glimpse below.
  await page.keyboard.press('Escape')
  await expect(question).toBeHidden()
  expect(await downloaded()).toHaveLength(4)
  await tile(page, 'Hidden word 2').press('Space')
  await expect(page.locator('.glimpse')).toHaveText('friend')
  await tile(page, 'friend').press('Space')
  await expect(page.getByText('1 of 3 words')).toBeVisible()
})
