import { join } from 'node:path'
import {
  APPS_FOLDER,
  expect,
  expectAccessible,
  expectReady,
  reload,
  test,
} from '@lexicade/config/e2e'
import { skipDrawing } from '@lexicade/config/skip-drawing'
import { hostFolders } from '@lexicade/config/static-host'
import { materialFragment, readMaterialLink } from '@lexicade/word-data/material-link'
import { createResultCodec, lessonToMark } from '@lexicade/word-data/result-code'
import { addResults, button, dialog, download, field, PAGE } from './teacher-page.ts'

const listOf = (title, pairs) => ({
  title,
  lang: 'en',
  meaningLang: 'es',
  entries: pairs.map(([term, meaning]) => ({ term, meaning })),
})
const PETS = listOf('"Pets" <b>', [
  ['cat', 'gato'],
  ['dog', 'perro'],
  ['fish', 'pez'],
  ['кит', 'ballena'],
])
const link = (page, name) => page.getByRole('link', { name, exact: true }).last()
const tick = (page, name) => dialog(page).getByRole('checkbox', { name })

async function share(page, open, list) {
  await open(PAGE + (await materialFragment(list)))
  await button(page, 'Save and share').tap()
}

test('a list is shared as four games, each with its own options, which are remembered', async ({
  page,
  open,
}) => {
  await share(page, open, PETS)
  const tries = dialog(page).getByRole('link', { name: 'Try it' })
  for (const [at, game] of ['wordwalk', 'categories', 'bookworm', 'fall-words'].entries()) {
    await expect(tries.nth(at)).toHaveAttribute(
      'href',
      new RegExp(`/${game}/#list=1[\\w.-]+&trial$`),
    )
  }
  await expectAccessible(page)
  await button(page, 'Leaves out 1 word').tap()
  await expect(dialog(page)).toContainText('“кит” has')
  await page.keyboard.press('Escape')

  await button(page, 'Share WordWalk Classroom').tap()
  await dialog(page).locator('summary').tap()
  await expect(tick(page, /Fill the gap Needs examples/)).toBeDisabled()
  await button(page, 'Spelling').tap()
  await expect(field(page, 'Link')).toHaveValue(/&do=spell.dictation$/)
  await button(page, 'Everything').tap()
  await tick(page, 'Walk to the answer').tap()
  await page.getByRole('radio', { name: 'Test' }).tap()
  await expect(dialog(page)).toContainText('not cheat-proof')
  await expect(field(page, 'Link')).toHaveValue(/&test&do=meet.choose.listen.spell.dictation$/)
  const url = await field(page, 'Link').inputValue()
  const classroom = new URL(await link(page, 'Google Classroom').getAttribute('href'))
  expect(classroom.searchParams.get('url')).toBe(url)
  await expectAccessible(page)
  await button(page, 'Embed').tap()
  const framed = await field(page, 'HTML').evaluate(({ value }: HTMLTextAreaElement) => {
    const { title, src } = new DOMParser()
      .parseFromString(value.replace(/ style=".*?"/, ''), 'text/html')
      .querySelector('iframe')
    return { title, src }
  })
  expect(framed).toEqual({ title: PETS.title, src: url })
  await page.keyboard.press('Escape')
  await page.getByRole('radio', { name: 'Projector' }).tap()
  await expect(link(page, 'Open for the projector')).toHaveAttribute('href', /&projector&do=/)
  await page.keyboard.press('Escape')
  await button(page, 'Share Bookworm 3D').tap()
  await page.getByRole('switch', { name: /Fire/ }).tap()

  await reload(page)
  await button(page, `Share ${PETS.title}`).tap()
  await page.getByRole('button', { name: /Several games in turn/ }).tap()
  await tick(page, 'Categories').tap()
  await expect(field(page, 'Link')).toHaveValue(
    /teacher\/play\/#list=.*&do=.*&fire&games=wordwalk.bookworm.fall-words$/,
  )
  await expectAccessible(page)
})

test('a long list is shared in parts, whose codes are marked', async ({ page, open }) => {
  const pairs = Array.from({ length: 150 }, (_, at) => [
    `дом${at}`,
    Math.sin(at + 1)
      .toString(36)
      .slice(3),
  ])
  await share(page, open, listOf('Long', pairs))
  await expect(page.getByRole('listitem', { name: 'Bookworm 3D' })).toHaveText(
    /Latin letters, and this list has none\.$/,
  )
  await button(page, 'Share WordWalk Classroom').tap()
  await expect(dialog(page)).toContainText(/A QR code holds about \d+ of these 150 words/)
  await expect(link(page, 'Google Classroom')).toHaveCount(0)
  await page.getByRole('button', { name: /Make \d QR codes/ }).tap()
  await button(page, 'Next part').tap()
  await expect(dialog(page).getByRole('img', { name: /QR code/ })).toBeVisible()
  await expectAccessible(page)
  const { material } = await readMaterialLink(await field(page, 'Link').inputValue())
  expect(material.title).toMatch(/^Long \(\d\d–\d+\)$/)
  const marked = lessonToMark(material)
  await open(`${PAGE}#results`)
  await addResults(page, `Ana ${createResultCodec(marked).encode(marked.questions.map(() => 0))}`)
  await expect(page.getByText(material.title).first()).toBeVisible()
})

test('a pupil plays games in turn on another origin, and hands the device on', async ({ page }) => {
  await skipDrawing(page)
  const folderOf = (app) => join(APPS_FOLDER, app, 'dist')
  const hub = await hostFolders({ '/teacher/': folderOf('teacher') })
  const games = await hostFolders({ '/wordwalk/': folderOf('wordwalk') })
  // The sites were built side by side, so each origin redirects to the other for what it lacks.
  for (const [from, to] of [
    [`${hub.origin}/wordwalk/`, `${games.origin}/wordwalk/?quality=low`],
    [`${games.origin}/wordwalk/teacher/play/`, `${hub.origin}/teacher/play/`],
  ]) {
    await page.route(from, (route) => route.fulfill({ status: 302, headers: { location: to } }))
  }
  const list = await materialFragment(listOf('One pet', [['cat', 'gato']]))
  const address = `${hub.origin}/teacher/play/${list}&do=meet&fire&games=wordwalk.bookworm`
  await page.goto(address)
  await expectReady(page)
  await expectAccessible(page)
  await link(page, 'Play WordWalk Classroom').tap()
  await page.getByRole('textbox').fill('Ana María')
  expect(new URL(page.url()).origin).toBe(games.origin)
  await expectReady(page)
  await page.keyboard.press('Enter')
  await expect(page.locator('.pupil-name')).toHaveText('Ana María')
  const walk = button(page, 'Walk to Ms. Maya')
  await expect(async () => {
    if (await walk.isVisible()) await walk.press('Enter', { timeout: 1000 })
    if (!(await link(page, 'Next game').isVisible())) await page.keyboard.press('e')
    await expect(link(page, 'Next game')).toBeVisible({ timeout: 1000 })
  }).toPass()
  await link(page, 'Next game').click()

  await expect(page).toHaveURL(address)
  await reload(page)
  await expect(link(page, 'Play Bookworm 3D')).toHaveAttribute(
    'href',
    `${hub.origin}/bookworm/${list}&fire&games=wordwalk.bookworm&name=Ana+Mar%C3%ADa`,
  )
  await page.goto(`${address}&done=bookworm&name=Ana+Mar%C3%ADa`)
  await expect(page.getByText('All done, Ana María!')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'New pupil').tap()
  await expect(link(page, 'Play WordWalk Classroom')).toHaveAttribute(
    'href',
    /&do=meet&games=wordwalk.bookworm$/,
  )
  const databases = await page.evaluate(() => indexedDB.databases())
  expect(databases.filter(({ name }) => name.includes('teacher'))).toEqual([])
  await expect(page.locator('link[rel=manifest]')).toHaveCount(0)
  for (const host of [hub, games]) host.close()
})

test('the pupils’ page in WordWalk’s copy leads to the games beside it', async ({
  page,
  open,
  portalUrl,
}) => {
  const games = '#ready=1.animals&games=wordwalk.categories'
  await open(`teacher/play/${games}&trial`)
  await open(`wordwalk/teacher/play/${games}&done=wordwalk&name=`)
  await expect(link(page, 'Play Categories')).toHaveAttribute(
    'href',
    `${portalUrl}categories/${games}&trial`,
  )
})

test('a game is downloaded for an LMS', async ({ page, open }) => {
  await share(page, open, PETS)
  await button(page, 'Share WordWalk Classroom').tap()
  const { name, buffer } = await download(page, 'Download for Moodle or Canvas')
  expect([name, buffer.includes('imsmanifest.xml')]).toEqual(['pets-b-scorm.zip', true])
})

test('WordWalk’s copy offers no game that is not beside it', async ({ page, faults }) => {
  const host = await hostFolders({ '/wordwalk/': join(APPS_FOLDER, 'wordwalk/dist') })
  await page.goto(`${host.origin}/wordwalk/teacher/${await materialFragment(PETS)}`)
  await button(page, 'Save and share').tap()
  await expect(field(page, 'Link')).toHaveValue(/\/wordwalk\/#list=/)
  await expect(dialog(page)).not.toContainText(/Bookworm|in turn/)
  expect(faults.splice(0).filter((fault) => !fault.includes('404'))).toEqual([])
  host.close()
})

test('a worksheet has versions A and B with written answers, and keys that accept synonyms', async ({
  page,
  open,
}) => {
  await share(
    page,
    open,
    listOf('Seats', [
      ['sofa', 'sofá'],
      ['couch', 'sofá'],
      ['chair', 'silla'],
    ]),
  )
  await link(page, 'Worksheet').tap()
  await expect(page.locator('.sheet').last()).toContainText(/[a-c] or [a-c]\) sofa/)
  await page.getByRole('switch', { name: 'Versions A and B' }).tap()
  await page.getByRole('switch', { name: 'Written answers' }).tap()
  await expect(page.locator('.sheet')).toHaveText([
    /^Version A/,
    /^Version B/,
    /^Version A.*sofa or couch/,
    /^Version B.*sofa or couch/,
  ])
  await expect(page.locator('.sheet').first()).not.toContainText('chair')
  await expectAccessible(page)
})
