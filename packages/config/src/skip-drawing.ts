import type { BrowserContext, Page } from '@playwright/test'

// A string, as a compiler may wrap a function's parts in helpers that the page does not have.
const SKIP_DRAWING = `{
  let isSkipping = true
  window.resumeDrawing = () => (isSkipping = false)
  for (const kind of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype['draw' + kind]
    WebGL2RenderingContext.prototype['draw' + kind] = function (...args) {
      if (!isSkipping) draw.apply(this, args)
    }
  }
}`

/**
 * Lets a game make, compile and upload all that it would, but fills no pixel, which is nearly the
 * whole cost of software WebGL. Call it before `meterWebgl`, and before opening the page.
 */
export async function skipDrawing(page: Page | BrowserContext): Promise<void> {
  await page.addInitScript(SKIP_DRAWING)
}

/** Undoes `skipDrawing`, until the page next loads. */
export async function resumeDrawing(page: Page): Promise<void> {
  await page.evaluate('resumeDrawing()')
}
