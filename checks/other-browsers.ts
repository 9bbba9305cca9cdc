import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { launch, type LaunchOptions } from 'puppeteer-core'
import { expect, onTestFinished } from 'vitest'
import { BROWSER_FLAGS, findBrowser } from '../packages/config/src/find-browser.ts'
import { freePort } from './free-port.ts'

const WEBDRIVER_ENTER = '\uE007'

/** The little that a check needs from a browser which Playwright cannot drive here. */
export interface Remote {
  visit(url: string): Promise<unknown>
  evaluate(expression: string): Promise<unknown>
  click(x: number, y: number): Promise<unknown>
  /** Types the text, then presses Enter. */
  enter(text: string): Promise<unknown>
  screenshot(): Promise<string>
}

/** The environment of a browser that needs a display for WebGL, with one of its own. */
async function withDisplay(): Promise<NodeJS.ProcessEnv> {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  onTestFinished(() => void server.kill())
  const [number] = await once(server.stdout, 'data')
  return { ...process.env, DISPLAY: `:${Number(number)}` }
}

async function openWithPuppeteer(options: LaunchOptions): Promise<Remote> {
  const browser = await launch(options)
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  return {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    enter: (text) => page.keyboard.type(text).then(() => page.keyboard.press('Enter')),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
  }
}

export function openChromium(): Promise<Remote> {
  // Chromium will not start its sandbox as root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  return openWithPuppeteer({ executablePath: findBrowser(), args: [...BROWSER_FLAGS, ...sandbox] })
}

/** Debian's `firefox-esr`, over WebDriver BiDi. */
export async function openFirefox(): Promise<Remote> {
  return openWithPuppeteer({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    headless: false,
    env: await withDisplay(),
    // Firefox otherwise refuses WebGL on a machine with no GPU.
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  })
}

/** WebKitGTK, through Debian's `webkit2gtk-driver`. */
export async function openWebkit(): Promise<Remote> {
  const port = await freePort()
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    env: await withDisplay(),
  })
  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`)
    return value
  }
  await expect
    .poll(() => send('GET', '/status'), { timeout: 30_000 })
    .toMatchObject({ ready: true })
  const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`
  onTestFinished(() => send('DELETE', session).finally(() => driver.kill()))
  return {
    visit: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]
      return send('POST', `${session}/actions`, {
        actions: [{ type: 'pointer', id: 'mouse', actions }],
      })
    },
    enter(text) {
      const actions = [...text, WEBDRIVER_ENTER].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ])
      return send('POST', `${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] })
    },
    screenshot: () => send('GET', `${session}/screenshot`),
  }
}

export const patiently = (check: () => Promise<unknown>): ReturnType<typeof expect.poll> =>
  expect.poll(check, { timeout: 120_000, interval: 250 })
