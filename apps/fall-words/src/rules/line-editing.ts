import { clamp } from '@lexicade/engine-core/numbers'
import { advanceOf, layOutLine, maxOffset, type Line } from '../sim/line.ts'
import { GRID_STEP } from '../sim/stage.ts'

/** The widest letter: a caret is kept where any letter would fit after it. */
const WIDEST_LETTER = 'W'

/** How many steps an arrow key moves a line, a pen or a piece. */
export const strideOf = (isShifted: boolean): number => (isShifted ? 5 : 1)

function lastOffset({ text, scale }: Line): number {
  return maxOffset(text || WIDEST_LETTER, scale)
}

/** Where the line really hangs: a long one is held back by the right edge. */
export function shownOffset(line: Line): number {
  return Math.min(line.offset, lastOffset(line))
}

export function shorten({ text, offset, nudges }: Line, length: number): Line {
  const shorter = { text: text.slice(0, length), offset }
  return nudges ? { ...shorter, nudges: nudges.slice(0, shorter.text.length) } : shorter
}

export function moveLine(line: Line, steps: number): Line {
  const offset = clamp(shownOffset(line) + steps, 0, lastOffset(line))
  return offset === shownOffset(line) ? line : { ...line, offset }
}

/** Moves one letter as far as it will go, so that no nudge is stored up against an edge. */
export function nudgeLetter(line: Line, index: number, steps: number): Line {
  if (steps === 0) return line
  const step = Math.sign(steps)
  const nudges = Array.from(line.text, (_, at) => line.nudges?.[at] ?? 0)
  const placeIn = (each: Line): number =>
    layOutLine(each).find((letter) => letter.index === index)?.x ?? 0
  // A letter that its neighbour has pushed along must first catch up with where it is shown.
  for (let tried = 0; tried < maxOffset(''); tried++) {
    const nudge = (nudges[index] ?? 0) + step
    if (Math.abs(nudge) > maxOffset('')) break
    nudges[index] = nudge
    const nudged = { ...line, nudges }
    if (placeIn(nudged) !== placeIn(line)) return nudgeLetter(nudged, index, steps - step)
  }
  return line
}

/** The next letter to single out, going round through "none", which stands for the whole line. */
export function nextSelection(
  { text }: Line,
  selected: number | undefined,
  direction: 1 | -1,
): number | undefined {
  const letters = [...text].flatMap((char, index) => (char === ' ' ? [] : [index]))
  const stops = [undefined, ...letters]
  return stops.at((stops.indexOf(selected) + direction) % stops.length)
}

/** An empty line that starts where `line` ends, or back at the left edge if there is no room. */
export function lineAfter(line: Line): Line {
  const width = [...line.text].reduce((sum, char) => sum + advanceOf(char), 0)
  const offset = shownOffset(line) + Math.ceil(width / GRID_STEP)
  return { text: '', offset: offset > maxOffset(WIDEST_LETTER) ? 0 : offset }
}
