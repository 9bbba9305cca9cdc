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
/** Tried in order when text does not fit at 12 px. Each is narrower than the one before. */
const TIGHT_FITS = [
  { size: 12, squeeze: 0.72 },
  { size: 11, squeeze: 0.64 },
  { size: 10, squeeze: 0.6 },
  TIGHTEST,
]

/** For a word that is too long for any of those, and has to be split across lines. */
const SPLIT_FIT = { size: 11, squeeze: 0.7 }

/** Lines may end after a space or hyphen, and anywhere in scripts written without spaces. */
const UNBREAKABLE_RUN = /.+?(?:\s+|$|(?<=\p{L}[-/\p{sc=Han}\p{sc=Hira}])(?=\p{L}))/gsu
/** A character with its accents, skin tone and whatever is joined to it. */
const CLUSTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.)*/gsu

function wrap(chunks: readonly string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = []
  for (const chunk of chunks) {
    const last = lines.at(-1)
    if (last !== undefined && fits((last + chunk).trim())) lines[lines.length - 1] = last + chunk
    else lines.push(chunk)
  }
  return lines.map((line) => line.trim())
}

function splitEvenly(run: string, count: number): string[] {
  const clusters = run.match(CLUSTER) ?? []
  const length = Math.ceil(clusters.length / count)
  const chunks: string[] = []
  while (clusters.length > 0) chunks.push(clusters.splice(0, length).join(''))
  return chunks
}

function* fitsToTry(largest: number): Iterable<{ size: number; squeeze: number }> {
  for (let size = largest; size >= COMFORTABLE.size; size -= SIZE_STEP) {
    yield { size, squeeze: COMFORTABLE.squeeze }
  }
  yield* TIGHT_FITS
}

/** Wraps and condenses text into a box. A word is split only if it cannot fit legibly whole. */
export function fitText(text: string, box: TextBox, measure: Measure): FittedText {
  const runs = text.trim().replace(/\s+/g, ' ').match(UNBREAKABLE_RUN) ?? []

  function layOut(chunks: readonly string[], size: number, minSqueeze: number): FittedText {
    const room = box.width / size
    const lines = wrap(chunks, (line) => measure(line) * minSqueeze <= room)
    return { lines, size, squeeze: Math.min(1, room / Math.max(0, ...lines.map(measure))) }
  }
  const fitsHeight = ({ lines, size }: FittedText): boolean =>
    lines.length <= Math.max(1, box.height / (size * LINE_HEIGHT))

  for (const { size, squeeze } of fitsToTry(box.size)) {
    const candidates = [layOut(runs, size, 1), layOut(runs, size, squeeze)]
    const fitted = candidates.find((each) => each.squeeze >= squeeze && fitsHeight(each))
    if (fitted) return fitted
  }

  const chunks = runs.flatMap((run) => {
    const width = measure(run.trim())
    if (width * TIGHTEST.size * TIGHTEST.squeeze <= box.width) return [run]
    return splitEvenly(run, Math.ceil((width * SPLIT_FIT.size * SPLIT_FIT.squeeze) / box.width))
  })
  const split = layOut(chunks, SPLIT_FIT.size, SPLIT_FIT.squeeze)
  if (split.squeeze >= TIGHTEST.squeeze && fitsHeight(split)) return split
  for (let squeeze = SPLIT_FIT.squeeze; ; squeeze *= 0.9) {
    const fitted = layOut(chunks, TIGHTEST.size, squeeze)
    if (fitsHeight(fitted)) return fitted
  }
}
