import type { WordList } from '@lexicade/word-data/word-list'
import { columnsOf, itemsByGroup, type Board } from '../../rules/list/board.ts'
import { entriesIn } from '../../rules/list/wording.ts'
import type { Box } from '../layout.ts'

/** A board of fewer rows than this keeps its tiles' height, unless their text needs more. */
const USUAL_ROWS = 4
/** Past this many characters, a meaning takes width from the terms, and then height. */
const LONG_MEANING = 24
const LONG_TERM = 24
const TALL_TEXT = 96
const NARROW_SHARE = 0.37

/** A board's proportions, which its blocks and the buttons over them share. */
export interface Grid {
  rows: number
  /** Each column's share of the width. */
  columns: number[]
  /** The share of the height that the rows take, in the middle. */
  height: number
}

export function gridOf(list: WordList, board: Board): Grid {
  const rows = itemsByGroup(board).length
  const count = columnsOf(board)
  const even = Array.from({ length: count }, () => 1 / count)
  const height = Math.min(1, rows / USUAL_ROWS)
  if (board.kind === 'groups') return { rows, columns: even, height }
  const lengths = board.pairs.map(({ clue }, group) => {
    const [{ term = '', meaning = '' } = {}] = entriesIn(list, board, group)
    return { term: term.length, meaning: clue === 'meaning' ? meaning.length : 0 }
  })
  const term = Math.max(...lengths.map((each) => each.term))
  const meaning = Math.max(...lengths.map((each) => each.meaning))
  const needsWidth = meaning > Math.max(LONG_MEANING, 1.5 * term)
  return {
    rows,
    columns: needsWidth ? [NARROW_SHARE, 1 - NARROW_SHARE] : even,
    height: meaning > TALL_TEXT || term > LONG_TERM ? 1 : height,
  }
}

export function rowBox(box: Box, { rows, height: share }: Grid, row: number): Box {
  const height = (box.height * share) / rows
  return { ...box, y: box.y + (row - (rows - 1) / 2) * height, height }
}

export function cellBoxes(box: Box, grid: Grid): Box[] {
  return Array.from({ length: grid.rows }, (_, row) => {
    let left = box.x - box.width / 2
    return grid.columns.map((share) => {
      const width = box.width * share
      left += width
      return { ...rowBox(box, grid, row), x: left - width / 2, width }
    })
  }).flat()
}
