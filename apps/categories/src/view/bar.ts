import type { Group } from '../content/puzzle.ts'
import { groupColour, PALETTE } from '../palette.ts'
import type { Block, MakeBlock } from './block.ts'
import type { Inks } from './label.ts'
import type { Face } from './layout.ts'

export function groupInks(group: number): Inks {
  const face = groupColour(group)
  return { face, letter: PALETTE.ink, relief: face }
}

/** A revealed group: its number, its title, and its four words below that. */
export function createBar(face: Face, group: number, content: Group, makeBlock: MakeBlock): Block {
  const { width, height } = face
  const unit = Math.min(height, width * 0.21)
  const margin = unit * 0.48
  const room = { width: width - 2 * margin, height: height * 0.42 }
  return makeBlock(face, groupInks(group), [
    {
      text: String(group + 1),
      x: (margin - width) / 2 + unit * 0.04,
      width: margin,
      height,
      size: unit * 0.34,
    },
    { ...room, text: content.title, y: height * 0.15, size: Math.max(15, unit * 0.28) },
    {
      ...room,
      text: content.words.join(', '),
      y: height * -0.22,
      size: Math.max(12, unit * 0.175),
    },
  ])
}
