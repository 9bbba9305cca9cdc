import { cellOf, faceIn, type Box, type Face } from '../layout.ts'
import { PALETTE } from '../palette.ts'
import type { BlockPlan } from './plan.ts'

const LETTERS = [...'CATEGORIES']
export const TITLE_COLOURS = { face: PALETTE.title, letter: '#5a2d0c', relief: '#f5b52e' }
const BOBS_PER_SECOND = 0.35

/** The yellow tiles that spell the game's name. */
export function titleLetters(box: Box): BlockPlan[] {
  return LETTERS.map((text, index) => {
    const cell = cellOf(box, index, LETTERS.length, 1)
    const face = faceIn({ ...cell, height: cell.width * 1.2 }, cell.width * 0.2)
    const label = { text, width: face.width, height: face.height, size: face.width * 0.74 }
    return { face, colours: TITLE_COLOURS, labels: [label], angle: index % 2 ? -0.035 : 0.035 }
  })
}

/** How a title's block floats. `jump` goes from 0 to 1 during a cheer. A wide banner does not rock. */
export function floatOf(
  { face, angle }: { face: Face; angle?: number },
  index: number,
  seconds = 0,
  jump = 0,
): { height: number; angle: number } {
  const phase = seconds * BOBS_PER_SECOND * 2 * Math.PI - index * 0.7
  const rise = 0.13 * (1 + Math.sin(phase)) + 0.9 * Math.sin(jump * Math.PI)
  if (angle === undefined) return { height: (rise * face.height) / 2, angle: 0 }
  return { height: rise * face.width, angle: angle + 0.025 * Math.cos(phase) }
}
