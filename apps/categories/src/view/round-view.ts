import type { Motion } from '@lexicade/engine-core/motion'
import type { PuzzleGroup } from '@lexicade/word-data/puzzle'
import { Group } from 'three'
import type { Round } from '../game.ts'
import { badgeOf } from '../routes.ts'
import { openHints } from '../rules/hints.ts'
import { markOf } from '../rules/marks.ts'
import {
  foundGroups,
  openTiles,
  revealedGroups,
  TILES,
  wordOf,
  type Tile,
} from '../rules/round-state.ts'
import { createBadge } from './badge.ts'
import { barLabels, blockColours } from './bar.ts'
import type { MakeBlock } from './block.ts'
import { createBoard, type BoardSource, type BoardView } from './board.ts'
import { barFace, boardCell, tileFace, type Box, type Face, type Layout } from './layout.ts'
import { createLooseBlocks } from './loose-blocks.ts'
import { MARK_LOOKS } from './marks.ts'
import { createSlots } from './slots.ts'
import { createTile, wordBlock } from './tile.ts'
import { createTitle, type Title } from './title.ts'

/** All of one round's blocks. It is rebuilt when the layout changes. */
export interface RoundView {
  root: Group
  /** The part of `root` that casts shadows. */
  raised: Group
  board: BoardView
  title: Title
  /** Each cell of the board, and the tile in one if it is still in play. */
  cells: Box[]
  tileIn(cell: number): Tile | undefined
}

function puzzleSource(
  { content, state }: Round,
  box: Box,
  makeBlock: MakeBlock,
  motion: Motion,
): BoardSource {
  const faceOf = (tile: Tile): Face => tileFace(box, state.peek().cells.indexOf(tile))
  return {
    faceOf,
    position: () => ({
      open: openTiles(state.peek()),
      selected: state.peek().selected,
      revealed: revealedGroups(state.peek()),
      found: foundGroups(state.peek()),
      hinted: openHints(state.peek()).at(-1)?.pair ?? [],
    }),
    tintOf(tile) {
      const mark = markOf(state.peek(), tile)
      return mark && MARK_LOOKS[mark].tint
    },
    makeTile: (tile) =>
      createTile(wordBlock(wordOf(content, tile), faceOf(tile), makeBlock), motion),
    makeBar(group) {
      const face = barFace(box, revealedGroups(state.peek()).indexOf(group))
      const labels = barLabels(face, group, content.groups[group] as PuzzleGroup)
      return makeBlock(face, blockColours(group), labels)
    },
  }
}

export function createRoundView(
  round: Round,
  layout: Layout,
  makeBlock: MakeBlock,
  motion: Motion,
): RoundView {
  const title = createTitle(layout.title, makeBlock, motion)
  const slots = createSlots(layout.slots, makeBlock)
  const badge = createBadge(layout.badge, badgeOf(round.route), makeBlock)
  const onMerged = (group: number): void => slots.fill(group, motion)
  const board = createBoard(
    { ...puzzleSource(round, layout.board, makeBlock, motion), onMerged },
    motion,
  )
  for (const group of foundGroups(round.state.peek())) slots.fill(group)
  const looseBlocks = createLooseBlocks(layout.board, makeBlock)
  const raised = new Group().add(title.root, badge, slots.filled, board.root, looseBlocks)
  return {
    root: new Group().add(raised, slots.empty),
    raised,
    board,
    title,
    cells: TILES.map((cell) => boardCell(layout.board, cell)),
    tileIn: (cell) =>
      openTiles(round.state.peek()).find((tile) => tile === round.state.peek().cells[cell]),
  }
}
