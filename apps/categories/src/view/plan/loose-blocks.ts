import type { Box } from '../layout.ts'
import { blockColours } from './bar.ts'
import type { BlockPlan } from './plan.ts'

const MIN_MARGIN = 240
const MIN_BOARD_HEIGHT = 320

/** `out` is a fraction of the margin beside the board, and `down` of the board's height. The recent guesses take the middle right. */
const SCATTER = [
  { text: 'A', group: 0, out: -0.58, down: -0.38, size: 0.25, angle: 0.26 },
  { text: '?', group: 1, out: -0.4, down: 0.36, size: 0.2, angle: -0.3 },
  { text: 'B', group: 3, out: -0.68, down: 0.5, size: 0.23, angle: 0.16 },
  { text: 'C', group: 2, out: 0.36, down: -0.64, size: 0.22, angle: -0.24 },
  { text: '!', group: 3, out: 0.6, down: -0.7, size: 0.17, angle: 0.33 },
  { text: 'D', group: 1, out: 0.55, down: 0.46, size: 0.25, angle: -0.14 },
]

/** Decorative blocks beside the board, where a wide window leaves room. */
export function looseBlocks(board: Box): BlockPlan[] {
  const margin = board.x - board.width / 2
  if (margin < MIN_MARGIN || board.height < MIN_BOARD_HEIGHT) return []
  return SCATTER.map(({ text, group, out, down, size, angle }) => {
    const side = size * Math.min(margin, board.height * 0.55)
    const x = board.x + (Math.sign(out) * board.width) / 2 + out * margin
    const square = { width: side, height: side }
    const face = { ...square, x, y: board.y + down * board.height, radius: side * 0.22 }
    const label = { ...square, text, size: side * 0.62 }
    return { face, colours: blockColours(group), labels: [label], angle }
  })
}
