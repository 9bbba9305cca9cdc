import type { Page } from '@playwright/test'

/** Goes to an empty page on the same origin, where no game is running to mend or write saves. */
export async function leaveGame(page: Page, from = page.url()): Promise<void> {
  const body = '<link rel="icon" href="data:,">'
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body }), {
    times: 1,
  })
  await page.goto(new URL('/empty', from).href)
}

/** As on another device. It leaves first, since a game may save as its page closes. */
export async function forgetSaves(page: Page): Promise<void> {
  await leaveGame(page)
  await page.evaluate('localStorage.clear()')
}
