// A game inside other people's pages: a SCORM package in an LMS, and a plain frame.
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { unzipSync } from 'fflate'
import { MATERIAL_GAMES } from '../packages/classroom/src/fit/by-game.ts'
import { APPS_FOLDER, expect, test } from '../packages/config/src/e2e.ts'
import { skipDrawing } from '../packages/config/src/skip-drawing.ts'
import { hostFolders } from '../packages/config/src/static-host.ts'
import { materialFragment } from '../packages/word-data/src/links/material-link.ts'
import { forgetSaves } from './leave-game.ts'

const DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
const LIST = {
  title: 'Pets',
  lang: 'en',
  entries: [
    { term: 'cat', meaning: 'gato', picture: DOT },
    { term: 'dog', meaning: 'perro', picture: 'dog' },
  ],
}
const LESSON = {
  title: 'Sums',
  questions: ['1 + 1 = ?', 'Café + 0 = ?'].map((prompt) => ({
    prompt,
    choices: ['2', 'tea'],
    correct: [0],
    explanation: 'Yes.',
  })),
}

const lmsPage = (script) => `<!doctype html><title>LMS</title><link rel="icon" href="data:,">
<script src="scorm12.min.js"></script>
<script>
  const start = () => {
    window.API = new Scorm12API({ logLevel: 5 })
    API.loadFromJSON({ core: { student_id: 's1', student_name: 'Diaz, Ana' } }, 'cmi')
  }
  ${script}
</script>
<iframe src="package/launch.html" allow="fullscreen" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`

/** Writes a package with the command, and unzips it beside a page that plays the LMS. */
async function hostPackage(material, game) {
  const folder = test.info().outputPath()
  const [file, zip] = ['material.json', 'package.zip'].map((name) => join(folder, name))
  writeFileSync(file, JSON.stringify(material))
  execFileSync('node', [
    join(APPS_FOLDER, 'cli/dist/lexicade.js'),
    'scorm',
    file,
    '--game',
    game,
    '--out',
    zip,
  ])
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(folder, 'package', path)), { recursive: true })
    writeFileSync(join(folder, 'package', path), bytes)
  }
  const library = dirname(createRequire(import.meta.url).resolve('scorm-again'))
  copyFileSync(join(library, 'scorm12.min.js'), join(folder, 'scorm12.min.js'))
  const host = await hostFolders({ '/lms/': folder })
  hosts.push(host)
  return async (page, script) => {
    writeFileSync(join(folder, 'index.html'), lmsPage(script))
    await page.goto(`${host.origin}/lms/`)
    const frame = page.frameLocator('iframe')
    await expect(frame.locator('html')).toHaveAttribute('data-state', 'ready')
    return frame
  }
}

const hosts = []
test.afterEach(() => hosts.splice(0).forEach((host) => host.close()))
test.beforeEach(({ context }) => skipDrawing(context))

const button = (frame, name) => frame.getByRole('button', { name, exact: true })

async function answer(frame, ...choices) {
  if (await button(frame, 'Walk to Ms. Maya').isVisible()) {
    await button(frame, 'Walk to Ms. Maya').press('Enter')
    await button(frame, 'Talk to Ms. Maya').click()
  }
  for (const choice of choices)
    for (const name of [choice, 'Next']) await button(frame, name).click()
}

test('a package takes the pupil’s name, resumes on another device, and reports each item', async ({
  page,
}) => {
  const visit = await hostPackage(LESSON, 'wordwalk')
  let frame = await visit(page, 'start()')
  await expect(frame.locator('.pupil-name')).toHaveText('Ana Diaz')
  await expect(frame.getByRole('dialog').or(button(frame, 'New pupil'))).toHaveCount(0)
  const before = await page.evaluate('API.cmi.suspend_data')
  await answer(frame, 'tea')
  await expect.poll(() => page.evaluate('API.cmi.suspend_data')).not.toBe(before)
  const kept = await page.evaluate(
    `JSON.stringify([API.cmi.suspend_data, API.cmi.core.lesson_location])`,
  )
  expect(await page.evaluate('API.cmi.core.lesson_status')).toBe('incomplete')

  await forgetSaves(page)
  frame = await visit(
    page,
    `start(); [API.cmi.suspend_data, API.cmi.core.lesson_location] = ${kept}`,
  )
  await expect(frame.locator('.progress p')).toHaveText('Question 2 of 2')
  await answer(frame, '2', '2')
  await expect(frame.getByText('Your result has gone to your course.')).toBeVisible()
  const { cmi } = await page.evaluate('API.renderCMIToJSONObject()')
  expect(cmi.core).toMatchObject({ lesson_status: 'completed', score: { raw: '50' } })
  expect(cmi.interactions).toMatchObject({
    0: { id: '1_1_1', student_response: 'tea', result: 'wrong' },
    1: { id: '2_Cafe_0', student_response: '2', result: 'correct' },
  })

  // The LMS has given a new attempt, whatever this device remembers.
  frame = await visit(page, 'start()')
  await expect(frame.locator('.progress p')).toHaveText('Question 1 of 2')
})

test('when the LMS is absent or fails, the pupil plays on and gets a code', async ({ page }) => {
  const visit = await hostPackage(LESSON, 'wordwalk')
  for (const script of [
    '',
    'start(); API.LMSInitialize = () => { throw new Error() }',
    'start(); API.LMSCommit = () => "false"',
  ]) {
    const frame = await visit(page, script)
    await expect(frame.getByText('Your course did not answer').first()).toBeAttached()
    await expect(frame.getByRole('dialog', { name: 'Who is playing?' })).toBeVisible()
  }
  const frame = await visit(page, 'start()')
  await page.evaluate(`{
    const set = API.LMSSetValue
    API.LMSSetValue = (name, value) => (name.includes('score') && !window.isUp ? 'false' : set.call(API, name, value))
  }`)
  await answer(frame, '2', '2')
  await expect(frame.getByRole('alert').filter({ hasText: 'could not be sent' })).toBeVisible()
  await expect(frame.locator('code')).toHaveText(/^\w{4}-/)
  await page.evaluate('window.isUp = true')
  await button(frame, 'Retry').click()
  await expect(frame.getByText('Your result has gone to your course.')).toBeVisible()
  expect(await page.evaluate('API.cmi.core.score.raw')).toBe('100')
})

for (const id of MATERIAL_GAMES) {
  test(`${id} opens from its package with a list, and with nothing missing`, async ({ page }) => {
    const frame = await (await hostPackage(LIST, id))(page, 'start()')
    await expect(frame.getByText('Pets').first()).toBeVisible()
    await expect(frame.getByRole('dialog', { name: 'Who is playing?' })).toHaveCount(0)
    await expect.poll(() => page.evaluate('API.cmi.suspend_data')).toMatch(/^#resume=1\./)
  })
}

test('a framed game posts its result to a page on another origin, and can go full screen', async ({
  page,
  portalUrl,
}) => {
  const folder = test.info().outputPath()
  const game = `${portalUrl}wordwalk/?quality=low${await materialFragment(LESSON)}&name=Ben`
  const script = `addEventListener('message', ({ data }) => (window.posted = data))`
  writeFileSync(
    join(folder, 'index.html'),
    lmsPage(script)
      .replace('package/launch.html', game)
      .replace(/<script src.*/, ''),
  )
  const host = await hostFolders({ '/': folder })
  hosts.push(host)
  await page.goto(host.origin)
  const frame = page.frameLocator('iframe')
  await expect(frame.locator('html')).toHaveAttribute('data-state', 'ready')
  await answer(frame, 'tea', '2', '2')
  await expect
    .poll(() => page.evaluate('window.posted'))
    .toMatchObject({
      type: 'lexicade:result',
      result: { pupil: 'Ben', attempt: 1, items: [{ given: 'tea' }, { isRight: true }] },
    })
  await button(frame, 'Hand in').click()
  await expect(frame.getByRole('textbox', { name: 'Link' })).toHaveValue(/\/teacher\/#result=1\./)
  await page.keyboard.press('Escape')
  for (const name of ['Settings', 'Full screen']) await button(frame, name).click()
  await expect.poll(() => page.evaluate('document.fullscreenElement?.tagName')).toBe('IFRAME')
})
