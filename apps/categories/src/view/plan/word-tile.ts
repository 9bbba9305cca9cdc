import { tileTextBox, type Face } from '../layout.ts'
import { PALETTE } from '../palette.ts'
import type { BlockPlan } from './plan.ts'

/** The block is white, and takes a tint. */
export const TILE_COLOURS = { face: '#ffffff', letter: PALETTE.ink, relief: '#7f7a9c' }
const ONLY_EMOJI = /^[\p{Extended_Pictographic}\p{RI}][^\p{L}\p{N}]*$/u

export function wordTile(word: string, face: Face): BlockPlan {
  const box = tileTextBox(face)
  const size = ONLY_EMOJI.test(word) ? box.height / 2 : box.size
  return { face, colours: TILE_COLOURS, labels: [{ ...box, text: word, size }] }
}
