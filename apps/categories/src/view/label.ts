import { SLANT } from './camera.ts'
import { fitText, LINE_HEIGHT, type Measure, type TextBox } from './text-fit.ts'

/** Text on a block. `x` and `y` lead from the block's centre to the text's, with y upward. */
export interface Label extends TextBox {
  text: string
  x?: number
  y?: number
}

export interface Inks {
  /** The block's own colour. */
  face: string
  letter: string
  /** The sides of the raised letters. */
  relief: string
}

export interface Line {
  text: string
  /** The middle of the line's baseline. */
  x: number
  y: number
  size: number
  squeeze: number
  /** How far its letters stand above the block. */
  rise: number
}

/** The height of a capital at a font size of 1. */
export const CAP_HEIGHT = 0.73
const RISE = 0.15

export function setLines(label: Label, measure: Measure): Line[] {
  const { lines, size, squeeze } = fitText(label.text, label, measure)
  const { x = 0, y = 0 } = label
  return lines.map((text, index) => {
    const middle = ((lines.length - 1) / 2 - index) * LINE_HEIGHT
    return {
      text,
      x,
      y: y + (middle - CAP_HEIGHT / 2 - (RISE * SLANT) / 2) * size,
      size,
      squeeze,
      rise: size * RISE,
    }
  })
}
