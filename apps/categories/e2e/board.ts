import { readFileSync } from 'node:fs'
import { centreOf, expect } from '@lexicade/config/e2e'
import type { Page } from '@playwright/test'
import { dailyShardPath, levelShardPath } from '../src/content/schedule.ts'

function shipped(path: string, id: string) {
  const { puzzles } = JSON.parse(readFileSync(new URL(`../dist/${path}`, import.meta.url), 'utf8'))
  return puzzles.find((puzzle) => puzzle.id === id)
}

export const levelPuzzle = (level: number) => shipped(levelShardPath(level), String(level))
export const dailyPuzzle = (date: string) => shipped(dailyShardPath(date), date)

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })
export const board = (page: Page) => page.getByRole('group', { name: 'Words' })
export const tiles = (page: Page) => board(page).getByRole('button')
export const tile = (page: Page, name: string) =>
  board(page).getByRole('button', { name, exact: true })
export const selectedWords = (page: Page) => board(page).getByRole('button', { pressed: true })

export async function expectPuzzle(page: Page, name: string | RegExp) {
  await expect(page.locator('.area-badge')).toHaveText(name)
}

/** Real touches, one after another, that wait for no animation. */
export async function tapWords(page: Page, words: string[]) {
  for (const word of words) {
    const { x, y } = await centreOf(tile(page, word))
    await page.touchscreen.tap(x, y)
  }
}

export const solve = (page: Page, groups) =>
  tapWords(
    page,
    groups.flatMap(({ words }) => words),
  )

export async function chooseMode(page: Page, name: RegExp) {
  await button(page, 'Puzzles').click()
  await page.getByRole('dialog').getByRole('button', { name }).click()
}
