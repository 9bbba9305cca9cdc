import { soundIcon } from '@lexicade/ui-kit/icons'
import type { WordList } from '@lexicade/word-data/word-list'
import { clueOn, isCovered, type Board } from '../../rules/list/board.ts'
import { describeTile, detailOf, entriesIn, entryOn, titleOf } from '../../rules/list/wording.ts'
import type { Tile } from '../../rules/round-state.ts'
import { blockColours } from '../bar.ts'
import { createBlockMaker, type Block } from '../block.ts'
import type { Label } from '../label.ts'
import type { Face } from '../layout.ts'
import { paintLetters } from '../painted-letters.ts'
import { TILE_COLOURS } from '../tile.ts'
import { paintIcon, paintPicture, type Spot } from './pictures.ts'

const eyeIcon =
  'M2 12c2.5-4.5 6-6.5 10-6.5S19.5 7.5 22 12c-2.5 4.5-6 6.5-10 6.5S4.5 16.5 2 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z'
/** A bar leaves out a longer meaning, which the pupil has just read on its tile. */
const MAX_DETAIL_LENGTH = 150

/** The 3D typeface has only capitals, so a teacher's text is painted. */
export const makePaintedBlock = createBlockMaker(() => undefined)

export const exactly = (label: Label): Label => ({ ...label, keepsCase: true })

interface Options {
  list: WordList
  board: Board
  hasVoice: boolean
  /** Called when a picture arrives. */
  redraw(): void
}

function textSize({ width, height }: Face): number {
  return Math.max(16, Math.min(width * 0.2, height * 0.36, 30))
}

function innerSpot({ width, height, radius }: Face): Spot {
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

/** A title at the left, and at the right what goes with it. */
function pairLabels(face: Face, title: string, detail: string, inset: number): Label[] {
  const { width, height } = innerSpot(face)
  const size = textSize(face)
  if (!detail || detail.length > MAX_DETAIL_LENGTH) {
    return [{ text: title, width: width - 2 * inset, height, size }]
  }
  const room = width - inset
  const titleWidth = room * (detail.length > 2 * title.length + 12 ? 0.34 : 0.5)
  const detailWidth = room - titleWidth - face.radius
  return [
    { text: title, x: inset + (titleWidth - width) / 2, width: titleWidth, height, size },
    { text: detail, x: (width - detailWidth) / 2, width: detailWidth, height, size: size * 0.8 },
  ]
}

/** A found group or pair. Its pictures are the reward for finding it. */
export function barBlock({ list, board, redraw }: Options, group: number, face: Face): Block {
  const entries = entriesIn(list, board, group)
  const [title, detail] = [titleOf(list, board, group), detailOf(list, board, group)]
  const { width, height, y } = innerSpot(face)
  const size = textSize(face)
  let labels: Label[]
  let spots: Spot[] = []
  if (board.kind === 'pairs') {
    const side = entries[0]?.picture ? Math.min(height * 0.9, width * 0.16) : 0
    labels = pairLabels(face, title, detail, side && side + face.radius)
    spots = [{ x: (side - width) / 2 + face.radius * 0.4, y, width: side, height: side }]
  } else if (entries.every(({ picture }) => picture)) {
    const step = width / entries.length
    const xOf = (place: number): number => (place + 0.5) * step - width / 2
    const small = { width: step * 0.96, height: height * 0.24, size: Math.max(12, height * 0.17) }
    labels = [
      { ...small, text: title, y: height * 0.4, width, size: small.size * 1.15 },
      ...entries.map(({ term }, place) => ({
        ...small,
        text: term,
        x: xOf(place),
        y: height * -0.36,
      })),
    ]
    spots = entries.map((_, place) => ({ x: xOf(place), y, width: step, height: height * 0.46 }))
  } else {
    labels = [
      { text: title, y: height * 0.22, width, height: height * 0.44, size },
      { text: detail, y: height * -0.22, width, height: height * 0.5, size: size * 0.68 },
    ]
  }
  const block = makePaintedBlock(face, blockColours(group), labels.map(exactly))
  spots.forEach((spot, place) => {
    const picture = entries[place]?.picture
    if (picture) void paintPicture(block, picture, spot).then(redraw)
  })
  return block
}
