import { expect, expectAccessible, reload, test } from '@lexicade/config/e2e'
import { encodeLink } from '@lexicade/engine-core/link'
import { resultLink } from '@lexicade/word-data/result'
import { lessonFingerprint, lessonToMark } from '@lexicade/word-data/result-code'
import {
  backupOf,
  button,
  cell,
  dialog,
  download,
  field,
  listOf,
  openReport,
  PAGE,
  paste,
  reportRows,
  restore,
  tally,
  textFile,
} from './teacher-page.ts'

const PETS = {
  title: 'Pets',
  lang: 'en',
  meaningLang: 'es',
  entries: [
    { term: 'cat', meaning: 'gato', picture: 'cat' },
    { term: 'dog', meaning: 'perro', example: 'The dog barks.' },
  ],
}

/** `dog` is what the pupil gave for the second word. */
function linkOf(pupil, dog = 'dog', attempt = 1) {
  const items = [
    { item: 0, isRight: true, hints: 0 },
    { item: 1, isRight: dog === 'dog', hints: 0, ...(dog !== 'dog' && { given: dog }) },
  ]
  const about = { material: lessonFingerprint(lessonToMark(PETS)), title: 'Pets', game: 'wordwalk' }
  return encodeLink(resultLink, { pupil, pupilId: 1, attempt, date: '2026-12-25', items, ...about })
}

test('a class is listed, collected from a form, reported, reviewed and deleted', async ({
  page,
  open,
}) => {
  await open(PAGE)
  await restore(page, backupOf([PETS, listOf('Hard words', 'owl')]))
  await open(`${PAGE}#results`)
  await button(page, 'New class').click()
  await field(page, 'Class name').fill('7B')
  await page
    .getByRole('textbox', { name: 'Pupils' })
    .fill('1. Silva, Ana\n2. =Ben\n3. Cy Li\n4. Di')
  await button(page, 'Save with 4 pupils').click()
  await expect(page.getByRole('heading', { name: '7B' })).toBeVisible()

  const links = await Promise.all([
    linkOf('Anna Silva', 'dig'),
    linkOf('2', 'dig'),
    linkOf('2', 'dog', 2),
    linkOf('cy li'),
  ])
  await paste(
    page,
    [...links, links[0], '#result=1.abc'].map((link) => `"25/12/2026","${link}"`).join('\n'),
  )
  await expect(tally(page)).toHaveText(['4', '1', '1'])
  await expectAccessible(page)
  await button(page, 'Done').click()
  await expectAccessible(page)
  await button(page, 'Ana Silva, 7B').click()
  await openReport(page, 'Pets')
  await reload(page)
  await expect(page.getByRole('list', { name: 'Missing' })).toHaveText('Di')
  await expect(page.locator('.hardest')).toContainText('dog perro2 of 3 missed it“dig” × 2')
  await button(page, 'dog').click()
  await button(page, 'dog').click()
  await expect(reportRows(page)).toHaveText(['Cy Li100%100%', 'Ana Silva50%50%', '=Ben50%100%'])
  await expect(page.getByRole('img', { name: 'Wrong: dig' })).toHaveCount(2)
  await expectAccessible(page)
  expect((await download(page, 'Save CSV')).buffer.toString()).toContain(
    `2,"'=Ben",2026-12-25,2,1,2,50,100,1,0`,
  )

  await button(page, 'Review…').click()
  await button(page, 'Make a review list').click()
  await expect(cell(page, 'Example 1')).toHaveValue('The dog barks.')
  await page.goBack()
  await page.getByRole('link', { name: 'Ana Silva' }).click()
  await expect(page.getByRole('img', { name: /averaged 50%/ })).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Review…').click()
  await button(page, 'Add to…').click()
  await page.getByRole('button', { name: 'Hard words' }).click()
  await expect(cell(page, 'Meaning 2')).toHaveValue('perro')

  await page.getByRole('link', { name: 'Results' }).click()
  await page.locator('.class-card').click()
  await button(page, 'Delete class').click()
  await button(page, 'Delete').click()
  await reload(page)
  await expect(page.getByRole('list', { name: 'How results work' })).toBeVisible()
})

test('an opened link is added once and leaves the address; its pupil can send it on', async ({
  page,
  open,
}) => {
  const [ana, ben] = [await linkOf('Ana'), await linkOf('Ben')]
  for (const counts of [
    ['1', '0', '0'],
    ['0', '1', '0'],
  ]) {
    await open(PAGE + ana)
    await expect(tally(page)).toHaveText(counts)
    await expect(page).toHaveURL(/#results$/)
  }
  await open(PAGE + ben)
  await button(page, 'Send it to my teacher').click()
  expect(await field(page, 'Link').inputValue()).toContain(ben)
  await page.keyboard.press('Escape')
  await openReport(page, 'Pets')
  await expect(reportRows(page)).toHaveText(['Ana100%100%'])
  await expect(page.getByText('is not on this device')).toBeVisible()
})

test('over plain HTTP, a file is dropped, and its results are moved, joined and deleted', async ({
  page,
  open,
  portalUrl,
}) => {
  await open(`${portalUrl.replace('127.0.0.1', 'school.test')}${PAGE}#results`)
  await button(page, 'Scan').click()
  await expect(dialog(page)).toContainText('begins with https')
  const links = await Promise.all([linkOf('Ana', 'dig'), linkOf('Ana', 'dog', 2), linkOf('Ben')])
  const dataTransfer = await page.evaluateHandle(`{
    const dropped = new DataTransfer()
    dropped.items.add(new File(['${links.join(' ')}'], 'chat.txt'))
    dropped
  }`)
  await page.dispatchEvent('main', 'drop', { dataTransfer })
  await expect(tally(page)).toHaveText(['3', '0', '0'])
  await button(page, 'Done').click()
  await openReport(page, 'Pets')
  const report = page.url()

  await page.getByRole('link', { name: 'Ana' }).click()
  await page.getByRole('button', { name: 'replay' }).click()
  await page.getByLabel('It belongs to').selectOption('A new pupil')
  await button(page, 'Move it').click()
  await button(page, 'Edit pupil').click()
  await page.getByLabel('The same pupil as').selectOption('Ben')
  await button(page, 'Join their results').click()
  await page.getByRole('button', { name: '2 of 2 right' }).click()
  await button(page, 'Delete result').click()
  await button(page, 'Delete').click()
  await open(report)
  await expect(reportRows(page)).toHaveText(['Anafrom attempt 2100%100%', 'Ben50%50%'])
})

/** A camera that sees whatever PNG is given to `show`, and a count of the beeps. */
const FAKE_CAMERA = `
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 })
  let seen
  window.show = (png) => Object.assign((seen = new Image()), { src: 'data:image/png;base64,' + png })
  setInterval(() => {
    canvas.getContext('2d').fillRect(0, 0, 640, 480)
    if (seen?.complete) canvas.getContext('2d').drawImage(seen, 120, 40, 400, 400)
  }, 50)
  if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = async () => {
    if (window.stream) throw new DOMException('', 'NotFoundError')
    return (window.stream = canvas.captureStream())
  }
  window.beeps = 0
  OscillatorNode.prototype.stop = () => window.beeps++`

test('screens are scanned one after another, and photos are read', async ({ page, open }) => {
  await page.addInitScript(FAKE_CAMERA)
  const photos = []
  for (const name of ['Ana', 'Ben', 'Cy']) {
    await open(PAGE + (await linkOf(name)))
    await button(page, 'Send it to my teacher').click()
    photos.push(await page.locator('.lx-qr').screenshot({ animations: 'disabled' }))
  }
  await page.keyboard.press('Escape')
  await button(page, 'Scan').click()
  for (const [at, name] of ['Ana', 'Ben'].entries()) {
    await page.evaluate(`void show('${photos[at].toString('base64')}')`)
    await expect(page.locator('.viewfinder')).toHaveText(name)
  }
  await expect(tally(page)).toHaveText(['2', '0', '0'])
  expect(await page.evaluate('beeps')).toBe(2)
  await button(page, 'Done').click()
  await expect.poll(() => page.evaluate('stream.active')).toBe(false)

  await button(page, 'Scan').click()
  await expect(dialog(page)).toContainText('This device has no camera.')
  await button(page, 'Use photos or links').click()
  const files = [...photos, Buffer.from('torn')].map((buffer, at) => ({
    name: `${at}.png`,
    mimeType: 'image/png',
    buffer,
  }))
  await page
    .getByLabel('Photos or files')
    .setInputFiles([...files, textFile('chat.txt', await linkOf('Di'))])
  await expect(tally(page)).toHaveText(['2', '2', '1'])
})
