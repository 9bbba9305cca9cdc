import { faceIn, type Box } from '../layout.ts'
import { PALETTE } from '../palette.ts'
import type { BlockPlan } from './plan.ts'

const COLOURS = { face: PALETTE.badge, letter: '#ffffff', relief: '#5a30b0' }

const MAX_STRETCH = 1.25

/** The purple tiles that say which puzzle this is: a word, then its number or day. */
export function badgeBlocks(box: Box, texts: readonly string[]): BlockPlan[] {
  const { height } = box
  const wanted = texts.map((text) => height * Math.max(1, 0.55 + text.length * 0.3))
  const wantedWidth = wanted.reduce((sum, width) => sum + width)
  const stretch = Math.min(MAX_STRETCH, box.width / wantedWidth)
  let left = box.x - (wantedWidth * stretch) / 2
  return texts.map((text, index) => {
    const width = (wanted[index] ?? 0) * stretch
    const face = faceIn({ ...box, x: left + width / 2, width }, height * 0.2)
    left += width
    const size = height * (/\d/.test(text) ? 0.52 : 0.42)
    const label = { text, size, width: face.width - face.radius * 1.4, height }
    return { face, colours: COLOURS, labels: [label] }
  })
}
