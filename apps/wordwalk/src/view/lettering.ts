import { directionOf, fontOf } from '@lexicade/ui-kit/lettering'
import { PALETTE } from './palette.ts'

const LINE_HEIGHT = 1.2
const SHRINK = 0.92
const SMALLEST = 12
/** Above this size, a long word is made smaller sooner than broken. */
const WHOLE_WORDS_DOWN_TO = 44

export function write(
  context: CanvasRenderingContext2D,
  text: string,
  [x, y]: [number, number],
  size: number,
  colour = PALETTE.navy,
): void {
  const style = { font: fontOf(size), textAlign: 'center', textBaseline: 'middle' }
  Object.assign(context, style, { fillStyle: colour }).fillText(text, x, y)
}

/** Where a line may break. Some scripts have no spaces, and a word may be wider than a line. */
function breakable(text: string, fits: (text: string) => boolean): string[] {
  return text.split(/(?<=\s)/).flatMap((word) => {
    if (fits(word)) return [word]
    return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment)
  })
}

function wrap(text: string, fits: (text: string) => boolean): string[] {
  const lines = ['']
  for (const chunk of breakable(text.replace(/\s+/g, ' '), fits)) {
    const longer = lines.at(-1) + chunk
    if (fits(longer.trim())) lines[lines.length - 1] = longer
    else lines.push(chunk)
  }
  return lines.map((line) => line.trim()).filter(Boolean)
}

export interface Area {
  x: number
  y: number
  width: number
  height: number
}

interface FittedText {
  size: number
  lineHeight: number
  lines: string[]
}

/** Wraps some text, or several paragraphs, at the largest font size up to `size` that fits the area. */
export function fitText(
  text: string | readonly string[],
  area: { width: number; height: number; size: number },
  measure: (text: string, size: number) => number,
): FittedText {
  const { width, height, size } = area
  const fits = (line: string): boolean => measure(line, size) <= width
  const lines = [text].flat().flatMap((paragraph) => wrap(paragraph, fits))
  const breaksWord = size > WHOLE_WORDS_DOWN_TO && ![text].flat().join(' ').split(/\s/).every(fits)
  const lineHeight = size * LINE_HEIGHT
  if ((lines.length * lineHeight <= height && !breaksWord) || size <= SMALLEST)
    return { size, lineHeight, lines }
  return fitText(text, { ...area, size: size * SHRINK }, measure)
}

/** Writes paragraphs in the middle of an area, at `size` or as near to it as fits. */
export function writeIn(
  context: CanvasRenderingContext2D,
  text: string,
  area: Area,
  size: number,
  colour: string,
): void {
  const paragraphs = text.split(/\n+/)
  const measure = (line: string, at: number): number => {
    context.font = fontOf(at)
    return context.measureText(line).width
  }
  const fitted = fitText(paragraphs, { ...area, size }, measure)
  context.direction = directionOf(text)
  fitted.lines.forEach((line, row) => {
    const y = area.y + area.height / 2 + (row - (fitted.lines.length - 1) / 2) * fitted.lineHeight
    write(context, line, [area.x + area.width / 2, y], fitted.size, colour)
  })
}
