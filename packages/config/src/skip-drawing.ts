import type { BrowserContext, Page } from '@playwright/test'

function install(): void {
  for (const kind of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced']) {
    Reflect.set(WebGL2RenderingContext.prototype, `draw${kind}`, () => {})
  }
}

/**
 * Lets a game make, compile and upload all that it would, but fills no pixel, which is nearly the
 * whole cost of software WebGL. Call it before `meterWebgl`, and before opening the page.
 */
export async function skipDrawing(page: Page | BrowserContext): Promise<void> {
  await page.addInitScript(install)
}
