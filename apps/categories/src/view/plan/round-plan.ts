import type { PuzzleGroup } from '@lexicade/word-data/puzzle'
import { isListRound, type ListRound, type Round } from '../../game.ts'
import { badgeOf } from '../../routes.ts'
import { openHints } from '../../rules/hints.ts'
import { markOf } from '../../rules/marks.ts'
import { foundGroups, openTiles, revealedGroups, TILES, wordOf } from '../../rules/round-state.ts'
import { barFace, boardCell, tileFace, type Layout } from '../layout.ts'
import { MARK_LOOKS } from '../marks.ts'
import { PALETTE } from '../palette.ts'
import { badgeBlocks } from './badge.ts'
import { barLabels, blockColours } from './bar.ts'
import { looseBlocks } from './loose-blocks.ts'
import type { RoundPlan } from './plan.ts'
import { slotBlocks } from './slots.ts'
import { titleLetters } from './title.ts'
import { wordTile } from './word-tile.ts'

function planPuzzle({ route, content, state }: Round, layout: Layout): RoundPlan {
  const { board } = layout
  return {
    title: titleLetters(layout.title),
    badge: badgeBlocks(layout.badge, badgeOf(route)),
    loose: looseBlocks(board),
    slots: slotBlocks(layout.slots),
    tiles: TILES,
    cells: TILES.map((cell) => boardCell(board, cell)),
    tileIn: (cell) => openTiles(state.peek()).find((tile) => tile === state.peek().cells[cell]),
    position: () => ({
      open: openTiles(state.peek()),
      selected: state.peek().selected,
      revealed: revealedGroups(state.peek()),
      found: foundGroups(state.peek()),
      hinted: openHints(state.peek()).at(-1)?.pair ?? [],
    }),
    tile: (tile) =>
      wordTile(wordOf(content, tile), tileFace(board, state.peek().cells.indexOf(tile))),
    tintOf(tile) {
      const mark = markOf(state.peek(), tile)
      return mark ? MARK_LOOKS[mark].tint : PALETTE.tile
    },
    bar(group) {
      const face = barFace(board, revealedGroups(state.peek()).indexOf(group))
      const labels = barLabels(face, group, content.groups[group] as PuzzleGroup)
      return { face, colours: blockColours(group), labels }
    },
  }
}

export function planRound(round: Round | ListRound, layout: Layout): RoundPlan {
  return isListRound(round) ? round.content.plan(round, layout) : planPuzzle(round, layout)
}
