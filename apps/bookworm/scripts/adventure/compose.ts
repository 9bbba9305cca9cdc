import type { Random } from '@lexicade/engine-core/random'
import type { Page } from '../../src/content/adventure/page.ts'
import { layOut } from '../../src/rules/adventure/page-start.ts'
import { countTiles, type PageBoard, type PageRound } from '../../src/rules/adventure/page-state.ts'
import { withGaps } from '../../src/rules/adventure/page-turn.ts'
import { resolve } from '../../src/rules/adventure/resolve.ts'
import { CELL_COUNT, CELLS, neighboursOf, type Path } from '../../src/rules/board.ts'
import { drawLetters } from '../../src/rules/letters.ts'

const MAX_TRIES = 100_000

/** By tile id. A frozen tile is used twice, so both of its words must agree on it. */
type Letters = Map<number, string>

function placeWord(
  board: PageBoard,
  word: string,
  letters: Letters,
  random: Random,
): Path | undefined {
  const path: number[] = []
  for (const letter of word) {
    const last = path.at(-1)
    const free = (last === undefined ? CELLS : neighboursOf(last)).filter((cell) => {
      const tile = board[cell]
      return (
        tile &&
        tile.trait !== 'gap' &&
        !path.includes(cell) &&
        (letters.get(tile.id) ?? letter) === letter
      )
    })
    if (free.length === 0) return undefined
    const cell = random.pick(free)
    path.push(cell)
    letters.set(board[cell]?.id ?? cell, letter)
  }
  return path
}

/** The `letters` for a page to clear: it plays `words` along random paths until they take every tile. */
export function composeLetters(page: Page, words: readonly string[], random: Random): string {
  const start = layOut(page, 'A'.repeat(CELL_COUNT))
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const letters: Letters = new Map()
    let board = start
    const fits = random.shuffle(words).every((word, moves) => {
      const path = placeWord(board, word, letters, random)
      if (path) board = withGaps(resolve(page, { board, moves } as PageRound, path), moves)
      return path
    })
    if (!fits || countTiles(board) > 0) continue
    const drawn = drawLetters(
      CELLS.map((cell) => letters.get(cell)),
      random,
    )
    return [...drawn].filter((_, cell) => start[cell]?.trait !== 'gap').join('')
  }
  throw new Error(`${words.join(', ')} cannot take every tile of “${page.title}”.`)
}
