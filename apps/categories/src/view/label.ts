import { asLettering } from './characters.ts'
import { SLANT } from './layout.ts'
import { fitText, LINE_HEIGHT, type Measure, type TextBox } from './text-fit.ts'

/** Text on a block. `x` and `y` are its offset from the block's centre, with y upward. */
export interface Label extends TextBox {
  text: string
  /** It is not put into capitals. */
  keepsCase?: boolean
  x?: number
  y?: number
}

export interface Colours {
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
/** Lowers the letters, in radii, because part of the front side looks like the top. */
const LETTER_DROP = 0.2

/** Labels as they stand on a block with corners of this radius. */
export function letteringOf(labels: readonly Label[], radius: number): Label[] {
  return labels.map((label) => ({
    ...label,
    text: label.keepsCase ? label.text : asLettering(label.text),
    y: (label.y ?? 0) - radius * LETTER_DROP,
  }))
}

export function layOutLines(label: Label, measure: Measure): Line[] {
  const { lines, size, squeeze } = fitText(label.text, label, measure)
  const { x = 0, y = 0 } = label
  return lines.map((text, index) => {
    const middle = ((lines.length - 1) / 2 - index) * LINE_HEIGHT
    const baseline = y + (middle - CAP_HEIGHT / 2 - (RISE * SLANT) / 2) * size
    return { text, x, y: baseline, size, squeeze, rise: size * RISE }
  })
}
