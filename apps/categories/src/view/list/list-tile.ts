import { soundIcon } from '@lexicade/ui-kit/icons'
import type { WordList } from '@lexicade/word-data/word-list'
import { clueOn, isCovered, type Board } from '../../rules/list/board.ts'
import { describeTile, entryOn } from '../../rules/list/wording.ts'
import type { Tile } from '../../rules/round-state.ts'
import { createBlockMaker, type Block } from '../block.ts'
import type { Label } from '../label.ts'
import type { Face } from '../layout.ts'
import { paintLetters } from '../painted-letters.ts'
import { TILE_COLOURS } from '../tile.ts'
import { paintIcon, paintPicture, type Spot } from './pictures.ts'

const eyeIcon =
  'M2 12c2.5-4.5 6-6.5 10-6.5S19.5 7.5 22 12c-2.5 4.5-6 6.5-10 6.5S4.5 16.5 2 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z'

/** The 3D typeface has only capitals, so a teacher's text is painted. */
export const makePaintedBlock = createBlockMaker(() => undefined)

export const exactly = (label: Label): Label => ({ ...label, keepsCase: true })

export interface Options {
  list: WordList
  board: Board
  hasVoice: boolean
  /** Called when a picture arrives. */
  redraw(): void
}

export function textSize({ width, height }: Face): number {
  return Math.max(16, Math.min(width * 0.2, width * 0.05 + 16, height * 0.2 + 10, 30))
}

export function innerSpot({ width, height, radius }: Face): Spot {
  return {
    x: 0,
    y: radius * 0.1,
    width: width * 0.96 - radius * 0.8,
    height: height - radius * 0.7,
  }
}

export function tileBlock(
  { list, board, hasVoice, redraw }: Options,
  tile: Tile,
  face: Face,
): Block {
  const clue = clueOn(board, tile)
  const spot = innerSpot(face)
  // Long meanings are set small, and a short one beside them should not shout.
  const size = clue ? Math.min(textSize(face) * 0.92, 12 + face.width * 0.04) : textSize(face)
  const label = exactly({ ...spot, y: 0, size, text: describeTile(list, board, tile) })
  const isWritten = !clue || clue === 'meaning'
  const block = makePaintedBlock(face, TILE_COLOURS, isWritten ? [label] : [])
  if (isCovered(board, tile)) {
    const icon = clue === 'sound' && hasVoice ? soundIcon : eyeIcon
    paintIcon(block, icon, { ...spot, height: Math.min(spot.height * 0.8, 52) })
  } else if (clue === 'picture') {
    void paintPicture(block, entryOn(list, board, tile).picture ?? '', spot).then((isDrawn) => {
      if (!isDrawn) {
        block.material.map?.dispose()
        block.material.map = paintLetters(face, [label], TILE_COLOURS)
      }
      redraw()
    })
  }
  return block
}
