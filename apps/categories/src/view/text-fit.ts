export interface TextBox {
  width: number
  height: number
  /** The font size, in CSS pixels, for text that has room to spare. */
  size: number
}

export interface FittedText {
  lines: string[]
  /** The font size in CSS pixels. */
  size: number
  /** The glyphs' horizontal scale: 1, or less where they are condensed. */
  squeeze: number
}

/** The width of `text` at a font size of 1. */
export type Measure = (text: string) => number

export const LINE_HEIGHT = 1.14

const SIZE_STEP = 0.5
const COMFORTABLE = { size: 12, squeeze: 0.8 }
const TIGHTEST = { size: 9, squeeze: 0.48 }
/** Past comfort, glyphs condense before they shrink, and never shrink below the last of these. */
const TIGHT_FITS = [
  { size: 12, squeeze: 0.72 },
  { size: 11, squeeze: 0.64 },
  { size: 10, squeeze: 0.6 },
  TIGHTEST,
]

const SPLIT_FIT = { size: 11, squeeze: 0.7 }

/** Lines may end after a space or hyphen, and anywhere in scripts that put no spaces between words. */
const UNBREAKABLE_RUN = /.+?(?:\s+|$|(?<=\p{L}[-/\p{sc=Han}\p{sc=Hira}])(?=\p{L}))/gsu
/** A character with its accents, skin tone and whatever is joined to it. */
const CLUSTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*/gsu

function wrap(pieces: readonly string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = []
  for (const piece of pieces) {
    const last = lines.at(-1)
    if (last !== undefined && fits((last + piece).trim())) lines[lines.length - 1] = last + piece
    else lines.push(piece)
  }
  return lines.map((line) => line.trim())
}

function splitEvenly(run: string, count: number): string[] {
  const clusters = run.match(CLUSTER) ?? []
  const length = Math.ceil(clusters.length / count)
  const pieces: string[] = []
  while (clusters.length > 0) pieces.push(clusters.splice(0, length).join(''))
  return pieces
}

function* fitsToTry(largest: number): Iterable<{ size: number; squeeze: number }> {
  for (let size = largest; size >= COMFORTABLE.size; size -= SIZE_STEP) {
    yield { size, squeeze: COMFORTABLE.squeeze }
  }
  yield* TIGHT_FITS
}

/** Wraps and condenses text into a box. It splits a word only where nothing legible would hold it. */
export function fitText(text: string, box: TextBox, measure: Measure): FittedText {
  const runs = text.trim().replace(/\s+/g, ' ').match(UNBREAKABLE_RUN) ?? []

  function set(pieces: readonly string[], size: number, leastSqueeze: number): FittedText {
    const room = box.width / size
    const lines = wrap(pieces, (line) => measure(line) * leastSqueeze <= room)
    return { lines, size, squeeze: Math.min(1, room / Math.max(0, ...lines.map(measure))) }
  }
  const isLowEnough = ({ lines, size }: FittedText): boolean =>
    lines.length <= Math.max(1, box.height / (size * LINE_HEIGHT))

  for (const { size, squeeze } of fitsToTry(box.size)) {
    const roomy = set(runs, size, 1)
    const fitted = [roomy, set(runs, size, squeeze)].find(
      (each) => each.squeeze >= squeeze && isLowEnough(each),
    )
    if (fitted) return fitted
  }

  const pieces = runs.flatMap((run) => {
    const width = measure(run.trim())
    if (width * TIGHTEST.size * TIGHTEST.squeeze <= box.width) return [run]
    return splitEvenly(run, Math.ceil((width * SPLIT_FIT.size * SPLIT_FIT.squeeze) / box.width))
  })
  const split = set(pieces, SPLIT_FIT.size, SPLIT_FIT.squeeze)
  if (split.squeeze >= TIGHTEST.squeeze && isLowEnough(split)) return split
  for (let squeeze = SPLIT_FIT.squeeze; ; squeeze *= 0.9) {
    const fitted = set(pieces, TIGHTEST.size, squeeze)
    if (isLowEnough(fitted)) return fitted
  }
}
