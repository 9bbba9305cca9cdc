import * as v from 'valibot'
import { glyphOf, hasGlyph } from './glyphs.ts'
import { GRID_STEP, LINE_BASELINE, STAGE } from './stage.ts'

const LETTER_GAP = 0.16
const SPACE_WIDTH = 3 * GRID_STEP
const STEPS_ACROSS = STAGE.width / GRID_STEP
export const MAX_CHARACTERS = 40

const steps = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(STEPS_ACROSS))

export const lineSchema = v.object({
  text: v.pipe(
    v.string(),
    v.maxLength(MAX_CHARACTERS, 'A line is too long for the stage.'),
    v.regex(/^[A-Za-z ]*$/, 'A line can hold only the letters A to Z and spaces.'),
    v.check(lineFits, 'A line is too long for the stage.'),
  ),
  /** Grid steps from the stage's left edge to the start of the text. */
  offset: steps(0),
  /** Grid steps by which each character of `text` is moved; missing ones are 0. */
  nudges: v.optional(v.pipe(v.array(steps(-STEPS_ACROSS)), v.maxLength(MAX_CHARACTERS))),
})

export type Line = v.InferOutput<typeof lineSchema> & {
  /** Below 1 for a long word of a word list. No save or link holds it. */
  scale?: number
}

/** Where a letter hangs, upright. `x` and `y` are its centre of mass. */
export interface HangingLetter {
  char: string
  /** Its place in the line's text, spaces included. */
  index: number
  x: number
  y: number
  scale: number
}

/** The room that a character takes on the line, with half a gap on either side. */
export function advanceOf(char: string): number {
  if (!hasGlyph(char)) return SPACE_WIDTH
  const { left, right } = glyphOf(char)
  return right - left + LETTER_GAP
}

export function widthOf(text: string, scale = 1): number {
  return scale * [...text].reduce((width, char) => width + advanceOf(char), 0)
}

export function lineFits(text: string, scale = 1): boolean {
  return text.length <= MAX_CHARACTERS && widthOf(text, scale) <= STAGE.width
}

/** The largest offset at which `text` is still on the stage. Larger ones act like it. */
export function maxOffset(text: string, scale = 1): number {
  return Math.max(0, Math.floor((STAGE.width - widthOf(text, scale)) / GRID_STEP))
}

export function countLetters(text: string): number {
  return text.replaceAll(' ', '').length
}

/**
 * Sets a line from left to right, so that typing never moves earlier letters until the line meets
 * the right edge. A nudged letter pushes later ones along, and stops at the one before it.
 */
export function layOutLine({ text, offset, nudges = [], scale = 1 }: Line): HangingLetter[] {
  if (!lineFits(text, scale)) throw new RangeError(`“${text}” is too long for the stage.`)
  let pen = STAGE.left + Math.min(offset, maxOffset(text, scale)) * GRID_STEP
  let taken: number = STAGE.left
  const cells = [...text].flatMap((char, index) => {
    const width = advanceOf(char) * scale
    const left = Math.max(taken, pen + (nudges[index] ?? 0) * GRID_STEP)
    pen += width
    if (char === ' ') return []
    taken = left + width
    return [{ char, index, left, width }]
  })

  let limit: number = STAGE.right
  for (const cell of [...cells].reverse()) {
    cell.left = Math.min(cell.left, limit - cell.width)
    limit = cell.left
  }
  return cells.map(({ char, index, left }) => {
    const glyph = glyphOf(char)
    const x = left + (LETTER_GAP / 2) * scale - glyph.left * scale
    return { char, index, x, y: LINE_BASELINE + glyph.centreY * scale, scale }
  })
}
