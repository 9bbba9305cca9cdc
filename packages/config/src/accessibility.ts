import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect, type Page } from '@playwright/test'
import type axe from 'axe-core'

/** 44 px, less what rounding can take off. */
const MIN_TARGET_PX = 43.5

async function axeFindings(page: Page): Promise<string[]> {
  const source = createRequire(import.meta.url).resolve('axe-core/axe.min.js')
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(readFileSync(source, 'utf8'))
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run({ resultTypes: ['violations'], preload: false }).then((run) => run.violations)`,
  )
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
}

function smallTargets(page: Page): Promise<string[]> {
  const targets = page.locator('button, [role=button], a[href], input, select, summary')
  return targets.evaluateAll((elements: HTMLInputElement[], least) => {
    const isSmall = (element: HTMLInputElement): boolean => {
      const { offsetWidth: width, offsetHeight: height } = element.labels?.[0] ?? element
      if (!element.checkVisibility() || width <= 1 || element.matches('p a')) return false
      return height < least || (width < least && !element.matches('[data-key]'))
    }
    return elements.filter(isSmall).map((element) => `Too small: ${element.outerHTML}`)
  }, MIN_TARGET_PX)
}

function overlapsInDialogs(page: Page): Promise<string[]> {
  return page.locator('.lx-card-body > *').evaluateAll((parts) => {
    const overlap = (first: DOMRect, second: DOMRect): boolean =>
      Math.min(first.right, second.right) - Math.max(first.left, second.left) > 1 &&
      Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top) > 1
    const coversNext = (part: Element): boolean =>
      overlap(
        part.getBoundingClientRect(),
        part.nextElementSibling?.getBoundingClientRect() ?? new DOMRect(),
      )
    return parts.filter(coversNext).map((part) => `Overlaps what follows: ${part.outerHTML}`)
  })
}

/** Nothing serious from axe, no target under 44 px, no overlap in a dialog, and no sideways scrolling. */
export async function expectAccessible(page: Page): Promise<void> {
  // Half-faded text would be judged for its contrast.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish()
    }
  })
  const scrolls = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)
  const findings = [
    ...(await axeFindings(page)),
    ...(await smallTargets(page)),
    ...(await overlapsInDialogs(page)),
  ]
  expect([...findings, ...(scrolls ? ['The page scrolls sideways.'] : [])]).toEqual([])
}
