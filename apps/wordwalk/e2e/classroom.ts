import { expect } from '@lexicade/config/e2e'
import type { Page } from '@playwright/test'

const HUD_PARTS =
  '.panel, .toolbar button, .talk-button, .card, .signs button, .lx-joystick, .jump-button'

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
export const talkButton = (page: Page) => button(page, 'Talk to Ms. Maya')
export const card = (page: Page) => page.getByRole('region', { name: 'Lesson card' })
export const progress = (page: Page) => page.locator('.progress p')
export const choices = (page: Page) => page.locator('.choice')

/** By the control that a screen reader would use, which works from anywhere in the room. */
export async function walkToMsMaya(page: Page) {
  if (await talkButton(page).isVisible()) return
  await button(page, 'Walk to Ms. Maya').press('Enter')
  await expect(talkButton(page)).toBeVisible()
}

export async function expectNoOverlap(page: Page) {
  const faults = await page.locator(HUD_PARTS).evaluateAll((parts) => {
    for (const animation of document.getAnimations()) animation.finish()
    return parts.flatMap((part, index) => {
      const { left, right, top, bottom } = part.getBoundingClientRect()
      const touching = parts.slice(index + 1).filter((other) => {
        const box = other.getBoundingClientRect()
        return left < box.right && box.left < right && top < box.bottom && box.top < bottom
      })
      const isCutOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
      const names = [...touching.map((other) => other.className), ...(isCutOff ? ['the edge'] : [])]
      return names.map((name) => `${part.className} overlaps ${name} at ${innerWidth} px`)
    })
  })
  expect(faults).toEqual([])
}
