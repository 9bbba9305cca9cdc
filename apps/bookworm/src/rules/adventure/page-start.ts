import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { NumberedPage } from '../../content/adventure/books.ts'
import { LEGEND, type Page } from '../../content/adventure/page.ts'
import { CELLS } from '../board.ts'
import { drawLetters } from '../letters.ts'
import { EDITION, MAX_HINTS } from '../round-state.ts'
import { deal, hideWord, type PageSlot } from './deal.ts'
import { soughtWords } from './goals.ts'
import { NO_LETTER } from './no-letter.ts'
import type { PageBoard, PageRound } from './page-state.ts'
import { withMark, type Mark } from './traits.ts'

/** A first board is dealt once, so it can afford to be choosy. */
const PATIENCE = 20

/** What stands in each cell as a page opens. */
export function marksOf({ layout = '' }: Page): Mark[] {
  const marks = layout.replaceAll(/\s/g, '')
  return CELLS.map((cell) => LEGEND[(marks[cell] ?? '.') as keyof typeof LEGEND])
}

/** The page's layout, with `letters` in the cells that are no gaps. */
export function layOut(page: Page, letters: string): PageBoard {
  const unplaced = [...letters]
  return marksOf(page).map((mark, id) =>
    withMark({ id, letter: (mark !== 'gap' && unplaced.shift()) || NO_LETTER }, mark),
  )
}

/** Every attempt starts alike, and the same moves bring the same tiles. */
export function startPage(dictionary: Dictionary, page: NumberedPage, attempt = 1): PageRound {
  const random = createRandom(seedRandom(`adventure:${page.title}`))
  const drawn = drawLetters([], random)
  let board = layOut(page, page.letters ?? drawn)
  if (!page.letters) {
    const blanks = board.map((tile): PageSlot =>
      tile.letter === NO_LETTER ? tile : { ...tile, letter: undefined },
    )
    const slots = hideWord(random, blanks, soughtWords(page, { played: [] }))
    board = deal(dictionary, random, slots, PATIENCE).board
  }
  return {
    id: `page-${page.number}-${attempt}`,
    // Of a start, a page needs only the edition.
    start: { mode: 'relaxed', edition: EDITION, letters: drawn, random: random.state() },
    page: page.number,
    attempt,
    board,
    random: random.state(),
    score: 0,
    damage: 0,
    moves: 0,
    eaten: 0,
    heat: 0,
    hintsLeft: MAX_HINTS,
    hintsUsed: 0,
    played: [],
    missed: [],
  }
}
