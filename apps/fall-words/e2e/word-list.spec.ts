import { deflateSync } from 'node:zlib'
import { expect, expectAccessible, reload, test } from '@lexicade/config/e2e'
import { button, openLevel } from './driver.ts'

const field = (page) => page.getByRole('textbox', { name: 'Your spelling' })

async function aimAndDrop(page) {
  const advice = page.locator('.list-aim').getByRole('status')
  await expect(advice).toContainText('Move')
  const [, steps, side] = /(\d+) steps? (\w+)/.exec((await advice.textContent())!)!
  for (let step = 0; step < Number(steps); step++) await button(page, `Move ${side}`).press('Enter')
  await button(page, 'Drop').press('Enter')
}

test('a list file is spelled, aimed and finished, and none of its code loads before', async ({
  page,
  open,
}) => {
  const downloads: string[] = []
  page.on('request', (request) => downloads.push(request.url()))
  // The dialogs share `list-page-parts`, which holds small controls and the link's reader.
  const listFiles = () =>
    downloads.filter((url) => /list-page-(?!parts)|assignment|typeface-extras/.test(url))
  await open('fall-words/?quality=low')
  await button(page, 'Levels').click()
  const choosing = page.waitForEvent('filechooser')
  await page.getByText('Open a word list').click()
  expect(listFiles()).toEqual([])
  const buffer = Buffer.from('baño\tbathroom\nкот\tcat\n')
  await (await choosing).setFiles({ name: 'Casa.tsv', mimeType: 'text/plain', buffer })
  await page.getByRole('textbox', { name: /name or list number/ }).fill('Ana')
  await page.keyboard.press('Enter')
  await expect(page.getByText('0 of 1')).toContainText('Ana')
  expect(listFiles()).not.toEqual([])

  await expect(field(page)).toBeFocused()
  await page.keyboard.type('bago\n')
  await expect(page.getByTitle('wrong letter')).toHaveText('g')
  await expectAccessible(page)
  await reload(page)
  await expect(field(page)).toHaveValue('bago')
  for (const key of ['Backspace', 'Backspace']) await page.locator(`[data-key=${key}]`).tap()
  await button(page, 'ñ').tap()
  await page.keyboard.type('o\n')
  await aimAndDrop(page)

  // The word returns, and this time its tilde comes from a dead key.
  await expect(field(page)).toBeFocused()
  await page.keyboard.type('BA')
  const input = await page.context().newCDPSession(page)
  await input.send('Input.imeSetComposition', { text: '˜', selectionStart: 1, selectionEnd: 1 })
  await input.send('Input.insertText', { text: 'ñ' })
  await page.keyboard.type('o')
  await expect(field(page)).toHaveValue('BAño')
  await page.keyboard.press('Enter')
  await aimAndDrop(page)
  await expect(page.getByRole('dialog', { name: 'Well done, Ana!' })).toContainText('0 of 1')
  await button(page, 'Practise these').click()
  await expect(field(page)).toHaveValue('')
  await openLevel(page, 0)
})

test('a list is played while the shapes of its accents fail to arrive', async ({
  page,
  open,
  faults,
}) => {
  const list = { title: 'Casa', lang: 'es', entries: [{ term: 'baño', meaning: 'bathroom' }] }
  const link = `#list=1.${deflateSync(JSON.stringify(list)).toString('base64url')}`
  await page.route('**/typeface-extras*', (route) => route.abort())
  await open(`fall-words/?quality=low${link}&name=Ana`)
  await expect(page.getByRole('dialog', { name: 'That did not arrive' })).toBeVisible()
  await page.keyboard.press('Escape')
  await field(page).fill('baño')
  await page.keyboard.press('Enter')
  await aimAndDrop(page)
  await expect(page.getByRole('dialog', { name: 'Well done, Ana!' })).toContainText('1 of 1')
  expect(faults.splice(0).filter((fault) => !/ERR_FAILED/.test(fault))).toEqual([])
})
