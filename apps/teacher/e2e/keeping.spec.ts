import { expect, expectAccessible, expectReady, reload, test } from '@lexicade/config/e2e'
import { materialFragment, readMaterialLink } from '@lexicade/word-data/material-link'
import { createResultCodec } from '@lexicade/word-data/result-code'
import {
  addResults,
  backupOf,
  button,
  cell,
  chooseBackup,
  dialog,
  download,
  field,
  listOf,
  mine,
  openCard,
  openReport,
  PAGE,
  reportRows,
  restore,
  textFile,
} from './teacher-page.ts'

const lessonOf = (title, questions = 1) => ({
  title,
  questions: Array.from({ length: questions }, (_, at) => ({
    prompt: `${title} ${at} ${questions > 1 ? '問'.repeat(400) : ''}`.trim(),
    choices: ['yes', 'no'],
    correct: [0],
  })),
})

function oldBackupOf(lessons) {
  const data = lessons.map((draft, at) => ({ id: `my-${at}`, editedAt: at, draft, shared: [] }))
  const saves = { 'teacher-lessons': { version: 1, data } }
  return textFile('backup.json', JSON.stringify({ app: 'wordwalk', saves }))
}

async function storageOf(page, portalUrl) {
  const devTools = await page.context().newCDPSession(page)
  const { origin } = new URL(portalUrl)
  return {
    limit: (quotaSize) => devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize }),
    async clear() {
      await page.goto('about:blank')
      await devTools.send('Storage.overrideQuotaForOrigin', { origin })
      await devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' })
    },
  }
}

const expectCount = (page, count) =>
  expect(page.getByRole('heading', { name: 'My material' })).toHaveText(`My material ${count}`)

test('codes from an imported link and from Try it are read after later edits', async ({
  page,
  open,
}) => {
  await open(PAGE)
  const versions = [lessonOf('Pets')]
  await button(page, 'Paste or import').click()
  await page.getByRole('textbox').fill(`https://school.test/${await materialFragment(versions[0])}`)
  await button(page, 'Save and edit').click()
  for (const prompt of ['One?', 'Two?', 'Three?', 'Four?']) {
    await field(page, 'Question').fill(prompt)
    await button(page, 'Back to the library').click()
    await openCard(page, 'Pets')
    const link = await page.getByRole('link', { name: 'Try it' }).getAttribute('href')
    versions.push((await readMaterialLink(link)).material)
    await button(page, 'Edit').click()
  }
  await field(page, 'Question').fill('Five?')

  await button(page, 'Delete lesson').click()
  await button(page, 'Delete').click()

  const codes = versions.map(
    (version, at) => `${createResultCodec(version).encode([0])} Pupil${at}`,
  )
  await addResults(page, codes.join(', '))
  await reload(page)
  await openReport(page, 'Pets')
  await expect(reportRows(page)).toHaveText(versions.map((_version, at) => `Pupil${at}100%100%`))
})

for (const trouble of ['full', 'denied']) {
  test(`with storage ${trouble}, nothing is called saved or added, and the work can be rescued`, async ({
    page,
    open,
    portalUrl,
  }) => {
    const storage = await storageOf(page, portalUrl)
    page.on('dialog', (asking) => asking.accept())
    const deny = `if (!location.search.includes('allow')) IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }`
    await (trouble === 'full' ? storage.limit(1) : page.addInitScript(deny))
    await open(PAGE)
    await chooseBackup(page, oldBackupOf([lessonOf('Pets')]))
    await expect(dialog(page).getByRole('alert')).toContainText('could not store it')
    await expect(page.getByText('Backup added')).toBeHidden()
    await page.keyboard.press('Escape')
    await button(page, 'Dismiss').click()
    await button(page, 'New list').click()
    await field(page, 'List title').fill('Food')
    await expect(page.getByText('Not saved: this browser cannot store')).toBeVisible()
    await expect(page.getByText('Saved on this device')).toBeHidden()
    await button(page, 'Not saved').click()
    await expectAccessible(page)
    const file = await download(page, 'Download my work')

    await storage.clear()
    await open(`${PAGE}?allow`)
    await restore(page, file)
    await reload(page)
    await expect(mine(page)).toHaveText(['Food', 'Pets'])
  })
}

test('a large library is stored, backed up and restored whole', async ({
  page,
  open,
  portalUrl,
}) => {
  await page.addInitScript(
    `if (navigator.storage) navigator.storage.persist = async () => (window.wasAsked = true)`,
  )
  await page.clock.setFixedTime('2027-03-04T12:00:00')
  await open(PAGE)
  const lessons = Array.from({ length: 225 }, (_, at) => lessonOf(`Unit ${at}`, 40))
  for (const count of [120, 225]) {
    await restore(page, oldBackupOf(lessons.slice(0, count)))
    await expectCount(page, count)
    // The button is at the foot of the page, and what was restored is at its head.
    await expect.poll(() => page.evaluate('scrollY')).toBe(0)
  }
  expect(await page.evaluate('window.wasAsked')).toBe(true)

  const panel = page.getByRole('region', { name: 'Backup' })
  await expect(panel).toContainText(/Never backed up.*in this browser only.*seven days/)
  const file = await download(page, 'Back up now')
  expect(file.buffer.length).toBeGreaterThan(10_000_000)
  await reload(page)
  await expect(panel).toContainText('Last backed up on 4 March 2027.')

  await (await storageOf(page, portalUrl)).clear()
  await open(PAGE)
  await restore(page, file)
  await reload(page)
  await expectCount(page, 225)
})

test('a short backup travels as a link', async ({ page, open, portalUrl }) => {
  await open(PAGE)
  await restore(page, backupOf([listOf('Pets', 'cat')]))
  await button(page, 'Restore or move my work').click()
  await button(page, 'Link or QR code').click()
  const link = await field(page, 'Link').inputValue()
  await (await storageOf(page, portalUrl)).clear()
  await open(link)
  await button(page, 'Add backup').click()
  await expect(mine(page)).toHaveText(['Pets'])
})

test('the last key in the longest list outlives a tab that closes at once', async ({
  page,
  context,
  open,
}) => {
  const entries = Array.from({ length: 500 }, (_, at) => ({
    term: `word ${at}`,
    example: 'An example. '.repeat(20),
  }))
  await open(PAGE)
  await restore(page, backupOf([{ title: 'Long', lang: 'en', entries }]))
  await open(`${PAGE}#edit/list-0`)
  const url = page.url()
  await cell(page, 'Meaning 1').pressSequentially('uno')
  await page.close()
  const next = await context.newPage()
  await next.goto(url)
  await expect(cell(next, 'Meaning 1')).toHaveValue('uno')
})

test('two tabs follow each other, and one can bring back what the other deleted', async ({
  page,
  context,
  open,
}) => {
  await open(PAGE)
  const other = await context.newPage()
  await other.goto(page.url())
  await expectReady(other)
  await button(page, 'New list').click()
  await field(page, 'List title').fill('Pets')
  await cell(page, 'Term 1').fill('cat')
  await expect(button(other, 'Share Pets')).toBeVisible()
  await openCard(other, 'Pets')
  await button(other, 'Edit').click()
  await cell(other, 'Term 2').fill('dog')
  await expect(cell(page, 'Term 2')).toHaveValue('dog')

  await button(other, 'Delete list').click()
  await button(other, 'Delete').click()
  await button(page, 'Bring it back').click()
  await expect(cell(page, 'Term 2')).toHaveValue('dog')
  await expect(mine(other)).toHaveText(['Pets'])
})
