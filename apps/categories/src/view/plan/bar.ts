import type { PuzzleGroup } from '@lexicade/word-data/puzzle'
import type { Colours, Label } from '../label.ts'
import type { Face } from '../layout.ts'
import { groupColour, PALETTE } from '../palette.ts'

export function blockColours(group: number): Colours {
  const face = groupColour(group)
  return { face, letter: PALETTE.ink, relief: face }
}

/** A group's number at the left, then its title with its four words below. */
export function barLabels({ width, height }: Face, group: number, content: PuzzleGroup): Label[] {
  const unit = Math.min(height, width * 0.21)
  const margin = unit * 0.52
  const room = { width: width - 2 * margin, height: height * 0.42 }
  const number = { x: margin * 0.56 - width / 2, width: margin, height, size: unit * 0.34 }
  const title = { y: height * 0.16, size: Math.max(15, unit * 0.3) }
  const words = { y: height * -0.22, size: Math.max(12, unit * 0.175) }
  return [
    { ...number, text: String(group + 1) },
    { ...room, ...title, text: content.title },
    { ...room, ...words, text: content.words.join(', ') },
  ]
}
