import { Group } from 'three'
import { groupInks } from './bar.ts'
import type { MakeBlock } from './block.ts'
import type { Box } from './layout.ts'

const LEAST_MARGIN = 240
const LEAST_BOARD_HEIGHT = 320

/** `out` is a share of the margin beyond the board, and `down` a share of the board's height. */
const SCATTER = [
  { text: 'A', group: 0, out: -0.58, down: -0.38, size: 0.25, turn: 0.26 },
  { text: '?', group: 1, out: -0.4, down: 0.36, size: 0.2, turn: -0.3 },
  { text: 'B', group: 3, out: -0.68, down: 0.5, size: 0.23, turn: 0.16 },
  { text: 'C', group: 2, out: 0.46, down: -0.3, size: 0.22, turn: -0.24 },
  { text: '!', group: 3, out: 0.71, down: -0.14, size: 0.17, turn: 0.33 },
  { text: 'D', group: 1, out: 0.55, down: 0.46, size: 0.25, turn: -0.14 },
]

/** Spare toys on the bare quilt beside the board, where a wide window leaves room. */
export function createLooseBlocks(board: Box, makeBlock: MakeBlock): Group {
  const margin = board.x - board.width / 2
  const hasRoom = margin >= LEAST_MARGIN && board.height >= LEAST_BOARD_HEIGHT
  const loose = new Group()
  for (const { text, group, out, down, size, turn } of hasRoom ? SCATTER : []) {
    const side = size * Math.min(margin, board.height * 0.55)
    const x = board.x + (Math.sign(out) * board.width) / 2 + out * margin
    const square = { width: side, height: side }
    const face = { ...square, x, y: board.y + down * board.height, radius: side * 0.22 }
    loose.add(
      makeBlock(face, groupInks(group), [{ ...square, text, size: side * 0.62 }]).rotateZ(turn),
    )
  }
  return loose
}
