import { soundIcon } from '@lexicade/ui-kit/icons'
import { pictureUrl } from '@lexicade/word-data/pictures'
import type { WordList } from '@lexicade/word-data/word-list'
import { clueOn, isCovered, type Board } from '../../rules/list/board.ts'
import { describeTile, entryOn } from '../../rules/list/wording.ts'
import type { Tile } from '../../rules/round-state.ts'
import type { Label } from '../label.ts'
import type { Face } from '../layout.ts'
import type { BlockPlan, Spot } from '../plan/plan.ts'
import { TILE_COLOURS } from '../plan/word-tile.ts'

const eyeIcon =
  'M2 12c2.5-4.5 6-6.5 10-6.5S19.5 7.5 22 12c-2.5 4.5-6 6.5-10 6.5S4.5 16.5 2 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z'

export const inOwnCase = (label: Label): Label => ({ ...label, keepsCase: true })

/** What the blocks of a list's board are drawn from. */
export interface BoardSource {
  list: WordList
  board: Board
  hasVoice: boolean
}

export function textSize({ width, height }: Face): number {
  return Math.max(16, Math.min(width * 0.2, width * 0.09 + 13, height * 0.2 + 10, 34))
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
  { list, board, hasVoice }: BoardSource,
  tile: Tile,
  face: Face,
): BlockPlan {
  const clue = clueOn(board, tile)
  const spot = innerSpot(face)
  // Long meanings are set small, and a short one beside them should not shout.
  const size = clue ? Math.min(textSize(face) * 0.92, 12 + face.width * 0.04) : textSize(face)
  const label = inOwnCase({ ...spot, y: 0, size, text: describeTile(list, board, tile) })
  const block = { face, colours: TILE_COLOURS, labels: [], isPainted: true }
  if (isCovered(board, tile)) {
    const path = clue === 'sound' && hasVoice ? soundIcon : eyeIcon
    return { ...block, icon: { path, spot: { ...spot, height: Math.min(spot.height * 0.8, 52) } } }
  }
  if (clue !== 'picture') return { ...block, labels: [label] }
  const url = pictureUrl(entryOn(list, board, tile).picture ?? '')
  return { ...block, pictures: [{ url, spot, otherwise: label }] }
}
