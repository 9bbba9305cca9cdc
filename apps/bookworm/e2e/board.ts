import { centreOf, expect } from '@lexicade/config/e2e'
import { readDictionary } from '@lexicade/word-data/node'
import { highest } from '../src/rules/highest.ts'
import { NO_PROGRESS } from '../src/rules/progress.ts'
import { dictionary } from '../src/rules/sample-round.ts'
import { findWords } from '../src/rules/search.ts'
import { safetyOn } from '../src/rules/suggestions.ts'

const firstDictionary = await readDictionary('english-v1')

export const tiles = (page) => page.locator('.tile-grid button')
export const bubble = (page) => page.getByRole('region', { name: 'Current word' })
export const scoreboard = (page) => page.getByRole('region', { name: 'Score' })
export const button = (page, name) => page.getByRole('button', { name }).last()

export const readLabels = (page) =>
  tiles(page).evaluateAll((buttons) => buttons.map((tile) => tile.ariaLabel))

/** A safe word of about `length` letters, from what a screen reader would hear of the board. */
export async function findWord(page, length = 4) {
  const board = (await readLabels(page)).map((label, id) => {
    return { id, letter: label[0], kind: label.includes('burning') ? 'fire' : 'plain' }
  })
  const safety = safetyOn(board)
  const finds = findWords(dictionary, board.map(({ letter }) => letter).join(''), 'common')
  const inBothEditions = finds.filter(({ word }) => firstDictionary.has(word))
  return highest(inBothEditions, ({ word, path }) => [
    ...safety(path),
    -Math.abs(word.length - length),
  ])
}

export const centresOf = (page, path) =>
  Promise.all(path.map((cell) => centreOf(tiles(page).nth(cell))))

/** Presses the mouse on the first tile and drags through the rest, without letting go. */
export async function holdPath(page, path) {
  const [first, ...rest] = await centresOf(page, path)
  await page.mouse.move(first.x, first.y)
  await page.mouse.down()
  for (const { x, y } of rest) await page.mouse.move(x, y)
}

export async function typeWord(page, word) {
  await page.keyboard.type(word.toLowerCase())
  await page.keyboard.press('Enter')
  await expect(page.locator('.word-chips button')).toHaveText(word)
}

/** Leaves `game` in the save, as an earlier visit would have. */
export async function saveRound(page, game) {
  const save = JSON.stringify({ version: 2, data: { ...NO_PROGRESS, games: [game] } })
  await page.addInitScript((text) => (localStorage['lexicade:bookworm:progress'] ??= text), save)
}
