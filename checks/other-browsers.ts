import { spawn } from 'node:child_process'
import { launch } from 'puppeteer-core'
import { expect, onTestFinished } from 'vitest'
import { freePort } from './free-port.ts'

/** The little that a smoke test needs from a browser which Playwright cannot drive here. */
export interface Remote {
  visit(url: string): Promise<unknown>
  evaluate(expression: string): Promise<unknown>
  click(x: number, y: number): Promise<unknown>
  screenshot(): Promise<string>
}

/** Debian's `firefox-esr`, over WebDriver BiDi. It needs a display for WebGL. */
export async function openFirefox(): Promise<Remote> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    headless: false,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  })
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  return {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
  }
}

/** WebKitGTK, through Debian's `webkit2gtk-driver`. It needs a display too. */
export async function openWebkit(): Promise<Remote> {
  const port = await freePort()
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' })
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
    screenshot: () => send('GET', `${session}/screenshot`),
  }
}
