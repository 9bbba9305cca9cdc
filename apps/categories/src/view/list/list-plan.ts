import type { ListRound } from '../../game.ts'
import { allTiles, clueOn, tilesIn } from '../../rules/list/board.ts'
import { hintedGroup, markedTiles } from '../../rules/list/state.ts'
import { groupOf, type Tile } from '../../rules/round-state.ts'
import { boardRadius, faceIn, type Box, type Layout } from '../layout.ts'
import { PALETTE } from '../palette.ts'
import { badgeBlocks } from '../plan/badge.ts'
import { looseBlocks } from '../plan/loose-blocks.ts'
import type { BlockPlan, RoundPlan } from '../plan/plan.ts'
import { TITLE_COLOURS } from '../plan/title.ts'
import { cellBoxes, gridOf, rowBox } from './grid.ts'
import { barBlock } from './list-bar.ts'
import { inOwnCase, tileBlock } from './list-tile.ts'

const BADGE_NAMES = { first: 'Board', replay: 'Replay', test: 'Test' }

/** The list's title, on one yellow block. */
function banner(box: Box, text: string): BlockPlan {
  const { height } = box
  const width = Math.min(box.width, height * (1.6 + text.length * 0.32))
  const face = faceIn({ ...box, width }, height * 0.2)
  const label = {
    text,
    width: face.width - height * 0.4,
    y: height * 0.05,
    height: face.height * 0.8,
    size: height * 0.52,
  }
  return { face, colours: TITLE_COLOURS, labels: [inOwnCase(label)], isPainted: true }
}

/** One board of a word list. The next has a plan of its own. */
export function planList({ content, route, state }: ListRound, layout: Layout): RoundPlan {
  const { board, boardNumber, boardCount } = state.peek()
  const { list } = content
  const source = { list, board, hasVoice: content.hasVoice.value }
  const grid = gridOf(list, board)
  const cells = cellBoxes(layout.board, grid)
  const radius = boardRadius(layout.board, grid.rows)

  /** A found group's tiles lie in its bar's row, until they fuse. */
  const tilesByCell = (): Tile[] => [
    ...state.peek().found.flatMap((group) => tilesIn(board, group)),
    ...state.peek().open,
  ]

  return {
    title: [banner(layout.title, list.title)],
    badge: badgeBlocks(layout.badge, [BADGE_NAMES[route.play], `${boardNumber}/${boardCount}`]),
    loose: looseBlocks(layout.board),
    slots: [],
    tiles: allTiles(board),
    cells,
    tileIn: (cell) => state.peek().open.find((tile) => tile === tilesByCell()[cell]),
    position() {
      const now = state.peek()
      const hinted = markedTiles(now).filter((tile) => groupOf(tile) === hintedGroup(now))
      return { ...now, revealed: now.found, hinted }
    },
    tile: (tile) =>
      tileBlock(source, tile, faceIn(cells[tilesByCell().indexOf(tile)] as Box, radius)),
    tintOf: (tile) => (clueOn(board, tile) ? PALETTE.clue : PALETTE.tile),
    bar(group) {
      const row = rowBox(layout.board, grid, state.peek().found.indexOf(group))
      return barBlock(source, group, faceIn(row, radius))
    },
  }
}
