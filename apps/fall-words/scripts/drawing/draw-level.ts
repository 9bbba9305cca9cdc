import type { Level } from '../../src/content/level.ts'
import type { Drop } from '../../src/sim/drops.ts'
import { glyphOf } from '../../src/sim/glyphs.ts'
import { layOutLine } from '../../src/sim/line.ts'
import { createReplay } from '../../src/sim/replay.ts'
import { poseAt, type Pose } from '../../src/sim/rotation.ts'
import { GRID_STEP, STAGE } from '../../src/sim/stage.ts'
import { strokePieces } from '../../src/sim/stroke.ts'
import { drawCaption, drawElement, drawPiece, INK, label, placed } from './draw-element.ts'

const TICKS_PER_TRAIL_POINT = 4
/** One for each line of an attempt. */
const LINE_COLOURS = [INK, '#c2185b', '#1565c0']

function drawLetter(char: string, pose: Pose, colour = INK): string {
  const strokes = glyphOf(char).capsules.map(
    ({ fromX, fromY, toX, toY, radius }) =>
      `<path d="M${fromX} ${fromY}L${toX} ${toY}" stroke-width="${2 * radius}"/>`,
  )
  return placed(pose, `<g stroke="${colour}" stroke-linecap="round">${strokes.join('')}</g>`)
}

/** The stroke, the lines as they hang, the path of each letter, and where everything ends. */
function drawAttempt(level: Level, drops: readonly Drop[]): string {
  const replay = createReplay(level, drops)
  const { letters, pieces } = replay.simulation
  const trails: string[] = []
  while (!replay.isOver) {
    replay.tick()
    if (replay.simulation.now % TICKS_PER_TRAIL_POINT !== 0) continue
    letters.forEach(({ pose }, at) => {
      trails[at] = `${trails[at] ?? ''} ${pose.x.toFixed(2)},${pose.y.toFixed(2)}`
    })
  }
  const hanging = drops.flatMap(({ line }, at) =>
    layOutLine(line).map((letter) => ({
      ...letter,
      colour: LINE_COLOURS[at % LINE_COLOURS.length],
    })),
  )
  const stroke = level.pen ? strokePieces(level.pen, drops[0]?.stroke ?? []) : []
  return [
    `<g stroke="${INK}" stroke-width="0.04">${stroke.map(drawPiece).join('')}</g>`,
    ...hanging.map(({ char, x, y, colour }) => drawLetter(char, poseAt(x, y), colour)),
    `<g opacity="0.45" fill="none">`,
    ...pieces.map(drawPiece),
    ...trails.map(
      (points, at) =>
        `<polyline points="${points}" stroke="${hanging[at]?.colour}" stroke-width="0.035"/>`,
    ),
    ...letters.map(({ char, pose }, at) => drawLetter(char, pose, hanging[at]?.colour)),
    '</g>',
  ].join('')
}

/** x along the bottom, y up the side, and a line's offsets along the top. */
function drawRuler(): string {
  const { left, right, top, width, height } = STAGE
  const rule = (path: string): string =>
    `<path d="${path}" stroke="${INK}" stroke-width="0.01" opacity="0.35"/>`
  const columns = Array.from({ length: width + 1 }, (_, at) => {
    const x = left + at
    const offset = `@${Math.round(at / GRID_STEP)}`
    return rule(`M${x} 0V${top}`) + label(x, -0.3, `${x}`) + label(x, top + 0.25, offset)
  })
  const rows = Array.from(
    { length: height },
    (_, y) => rule(`M${left} ${y}H${right}`) + label(left - 0.35, y, `${y}`),
  )
  return [...columns, ...rows].join('')
}

/** A level and an attempt at it, as SVG whose top left corner is the stage's. */
export function drawLevel(level: Level, drops: readonly Drop[], { hasRuler = false } = {}): string {
  const { left, top, width, height } = STAGE
  const upright = `transform="matrix(1 0 0 -1 ${-left} ${top})"`
  return [
    `<svg width="${width}" height="${height}"><g ${upright}>`,
    `<rect x="${left}" width="${width}" height="${height}" fill="#e3f2f7"/>`,
    ...level.elements.map(drawElement),
    drops.length > 0 ? drawAttempt(level, drops) : '',
    ...level.elements.map(drawCaption),
    `</g></svg>`,
    hasRuler ? `<g ${upright}>${drawRuler()}</g>` : '',
  ].join('')
}
