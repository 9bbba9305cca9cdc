import type { Motion } from '@lexicade/engine-core/motion'
import { Group } from 'three'
import type { ListRound } from '../../game.ts'
import { clueOn, tilesIn } from '../../rules/list/board.ts'
import { hintedGroup, markedTiles } from '../../rules/list/state.ts'
import { groupOf, type Tile } from '../../rules/round-state.ts'
import { createBadge } from '../badge.ts'
import type { MakeBlock } from '../block.ts'
import { createBoard, type BoardSource } from '../board.ts'
import { faceIn, type Box, type Face, type Layout } from '../layout.ts'
import { createLooseBlocks } from '../loose-blocks.ts'
import { PALETTE } from '../palette.ts'
import type { RoundView } from '../round-view.ts'
import { createTile } from '../tile.ts'
import { TITLE_COLOURS, type Title } from '../title.ts'
import { cellBoxes, gridOf, rowBox } from './grid.ts'
import { barBlock } from './list-bar.ts'
import { exactly, makePaintedBlock, tileBlock } from './list-tile.ts'

const BADGE_NAMES = { first: 'Board', replay: 'Replay', test: 'Test' }

interface Tools {
  makeBlock: MakeBlock
  motion: Motion
  redraw(): void
}

/** The list's title, on one yellow block. */
function createBanner(box: Box, text: string, motion: Motion): Title {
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
  const block = makePaintedBlock(face, TITLE_COLOURS, [exactly(label)])
  const pose = { jump: 0 }
  return {
    root: new Group().add(block),
    bob(seconds) {
      const rise = 0.05 * (1 + Math.sin(seconds * 2)) + 0.5 * Math.sin(pose.jump * Math.PI)
      block.position.z = rise * height
    },
    cheer() {
      pose.jump = 0
      motion.to(pose, { jump: 1 }, { ms: 420, easing: 'linear' })
    },
  }
}

/** One board of a word list. It is rebuilt for the next. */
export function createListView(round: ListRound, layout: Layout, tools: Tools): RoundView {
  const { makeBlock, motion, redraw } = tools
  const { content, route, state } = round
  const { board, boardNumber, boardCount } = state.peek()
  const { list } = content
  const options = { list, board, hasVoice: content.hasVoice.peek(), redraw }
  const grid = gridOf(list, board)
  const cells = cellBoxes(layout.board, grid)
  const radius =
    Math.min(layout.board.width / 4, layout.board.height / Math.max(4, grid.rows)) * 0.145

  /** A found group's tiles lie in its bar's row, until they fuse. */
  const tilesByCell = (): Tile[] => [
    ...state.peek().found.flatMap((group) => tilesIn(board, group)),
    ...state.peek().open,
  ]
  const faceOf = (tile: Tile): Face => faceIn(cells[tilesByCell().indexOf(tile)] as Box, radius)

  const source: BoardSource = {
    faceOf,
    position() {
      const now = state.peek()
      const hinted = markedTiles(now).filter((tile) => groupOf(tile) === hintedGroup(now))
      return { ...now, revealed: now.found, hinted }
    },
    makeTile(tile) {
      const colour = clueOn(board, tile) ? PALETTE.clue : PALETTE.tile
      return createTile(tileBlock(options, tile, faceOf(tile)), motion, colour)
    },
    makeBar(group) {
      const row = rowBox(layout.board, grid, state.peek().found.indexOf(group))
      return barBlock(options, group, faceIn(row, radius))
    },
  }

  const title = createBanner(layout.title, list.title, motion)
  const name = BADGE_NAMES[route.play]
  const badge = createBadge(layout.badge, [name, `${boardNumber}/${boardCount}`], makeBlock)
  const view = createBoard(source, motion)
  const raised = new Group().add(
    title.root,
    badge,
    view.root,
    createLooseBlocks(layout.board, makeBlock),
  )
  return {
    root: raised,
    raised,
    board: view,
    title,
    cells,
    tileIn: (cell) => state.peek().open.find((tile) => tile === tilesByCell()[cell]),
  }
}
