import { pictureUrl } from '@lexicade/word-data/pictures'
import { detailOf, entriesIn, titleOf } from '../../rules/list/wording.ts'
import type { Label } from '../label.ts'
import type { Face } from '../layout.ts'
import { blockColours } from '../plan/bar.ts'
import type { BlockPlan, Spot } from '../plan/plan.ts'
import { inOwnCase, innerSpot, textSize, type BoardSource } from './list-tile.ts'

/** A bar leaves out a longer meaning, which the pupil has just read on its tile. */
const MAX_DETAIL_LENGTH = 150

/** What a bar shows: its text, and a place for each entry's picture. */
interface BarLayout {
  labels: Label[]
  spots: Spot[]
}

/** A picture and a term at the left, and the meaning at the right. */
function pairLayout(face: Face, term: string, meaning: string, hasPicture: boolean): BarLayout {
  const { width, height, y } = innerSpot(face)
  const size = textSize(face)
  const side = hasPicture ? Math.min(height * 0.9, width * 0.16) : 0
  const inset = hasPicture ? side + face.radius : 0
  const spots = [{ x: (inset - width) / 2, y, width: side, height: side }]
  if (!meaning || meaning.length > MAX_DETAIL_LENGTH) {
    return { spots, labels: [{ text: term, width: width - 2 * inset, height, size }] }
  }
  const left = (width - inset) * (meaning.length > 2 * term.length + 12 ? 0.34 : 0.5)
  const right = width - inset - left - face.radius
  const labels = [
    { text: term, x: inset + (left - width) / 2, width: left, height, size },
    { text: meaning, x: (width - right) / 2, width: right, height, size: size * 0.8 },
  ]
  return { spots, labels }
}

/** A title at the left, then each word below its picture. */
function pictureLayout(face: Face, title: string, terms: readonly string[]): BarLayout {
  const { width, height } = innerSpot(face)
  const left = width * 0.24
  const step = (width - left) / terms.length
  const xOf = (place: number): number => left + (place + 0.5) * step - width / 2
  const caption = {
    y: height * -0.33,
    width: step * 0.88,
    height: height * 0.3,
    size: Math.max(13, Math.min(height * 0.22, step * 0.17)),
  }
  return {
    labels: [
      {
        text: title,
        x: (left - width) / 2,
        width: left * 0.94,
        height,
        size: textSize(face) * 0.85,
      },
      ...terms.map((text, place) => ({ ...caption, text, x: xOf(place) })),
    ],
    spots: terms.map((_, place) => ({
      x: xOf(place),
      y: height * -0.11,
      width: step * 0.86,
      height: height * 0.62,
    })),
  }
}

function barLayout({ list, board }: BoardSource, group: number, face: Face): BarLayout {
  const entries = entriesIn(list, board, group)
  const [title, detail] = [titleOf(list, board, group), detailOf(list, board, group)]
  const hasPictures = entries.every(({ picture }) => picture)
  if (board.kind === 'pairs') return pairLayout(face, title, detail, hasPictures)
  const terms = entries.map(({ term }) => term)
  if (hasPictures) return pictureLayout(face, title, terms)
  const { width, height } = innerSpot(face)
  const size = textSize(face)
  const labels = [
    { text: title, y: height * 0.22, width, height: height * 0.44, size },
    { text: detail, y: height * -0.22, width, height: height * 0.5, size: size * 0.68 },
  ]
  return { labels, spots: [] }
}

/** A found group or pair. Its pictures are the reward for finding it. */
export function barBlock(source: BoardSource, group: number, face: Face): BlockPlan {
  const { labels, spots } = barLayout(source, group, face)
  const pictures = entriesIn(source.list, source.board, group).flatMap(({ picture }, place) => {
    const spot = spots[place]
    return picture && spot ? [{ url: pictureUrl(picture), spot }] : []
  })
  const colours = blockColours(group)
  return { face, colours, labels: labels.map(inOwnCase), pictures, isPainted: true }
}
