// A smoke test of each built site in Firefox and WebKit.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openFirefox, openWebkit, patiently, type Remote } from './other-browsers.ts'
import { startServer } from './running-server.ts'
import { ROOT } from './scratch.ts'

const PICTURES = join(ROOT, 'test-results/other-browsers')

/** For each page: the labels or texts of controls to press in turn, and a condition that must follow. */
const VISITS = {
  '': { press: [], check: `document.querySelectorAll('.card').length >= 4` },
  'categories/': {
    press: ['APPLE'],
    check: `document.querySelector('[role=group] [aria-pressed=true]')`,
  },
  'categories/maker/': { press: ['Paste'], check: `document.querySelector('dialog[open]')` },
  'bookworm/': {
    press: ['Hint, 3 left'],
    check: `document.querySelector('[aria-label="Hint, 2 left"]')`,
  },
  'fall-words/': {
    press: [...'HELLO', 'Drop'],
    check: `document.querySelector('dialog')?.innerText.includes('Word perfect')`,
  },
  'wordwalk/': {
    press: ['Jump', 'Lessons'],
    check: `document.querySelector('dialog')?.innerText.includes('Animals')`,
  },
  'wordwalk/teacher/': { press: [], check: `document.body.innerText.includes('Animals')` },
}

const IS_STILL = `document.getAnimations().every(
  ({ playState, effect }) => playState !== 'running' || effect.getTiming().iterations === Infinity,
)`

async function press(browser: Remote, name: string) {
  const [x, y] = await browser.evaluate(`(() => {
    const isNamed = (button) => (button.getAttribute('aria-label') ?? button.textContent).trim() === '${name}'
    const box = [...document.querySelectorAll('button')].find(isNamed).getBoundingClientRect()
    return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)
  })()`)
  await browser.click(x, y)
}

test.each([
  ['firefox', openFirefox],
  ['webkit', openWebkit],
])('every site opens and answers in %s', async (name, open) => {
  const address = await startServer(join(ROOT, 'apps/cli/dist/lexicade.js'))
  const browser = await open()
  const state = () => browser.evaluate('document.documentElement.dataset.state')
  mkdirSync(PICTURES, { recursive: true })

  for (const [path, visit] of Object.entries(VISITS)) {
    await browser.visit(`${address}${path}?quality=medium`)
    await patiently(state).toBe('ready')
    await patiently(() => browser.evaluate(`'dressing' in document.documentElement.dataset`)).toBe(
      false,
    )
    for (const control of visit.press) await press(browser, control)
    await patiently(async () => [path, await browser.evaluate(`Boolean(${visit.check})`)]).toEqual([
      path,
      true,
    ])
    await patiently(() => browser.evaluate(IS_STILL)).toBe(true)
    writeFileSync(
      join(PICTURES, `${name}-${path.replaceAll('/', '-')}.png`),
      await browser.screenshot(),
      'base64',
    )
    expect(await state()).toBe('ready')
  }
})
