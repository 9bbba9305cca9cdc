import type { ElementOf } from '../../sim/elements.ts'
import { poseAt, toStage } from '../../sim/rotation.ts'
import { PALETTE } from '../palette.ts'
import { moved, polygon } from '../points.ts'
import { label } from './lettering.ts'
import { closed, cornersOf, dash, type Area, type Pad } from './pad.ts'

const ARROW_GAP = 1.1
/** Turns of an arrow's drift in a second, at the usual gravity. */
const DRIFT_RATE = 0.7
const WAVE_LENGTH = 0.9
const WAVE_HEIGHT = 0.05

/** The middles of a grid of cells about `gap` across, and the room in each. */
function cellsOf(area: Area, gap: number): Area[] {
  const [columns = 1, rows = 1] = [area.width, area.height].map((side) =>
    Math.max(1, Math.round(side / gap)),
  )
  const [width, height] = [area.width / columns, area.height / rows]
  return Array.from({ length: columns * rows }, (_, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)]
    const middle = moved(
      area,
      (column - (columns - 1) / 2) * width,
      (row - (rows - 1) / 2) * height,
    )
    return { ...middle, width, height }
  })
}

/** A tinted patch whose arrows drift the way that things fall. Without gravity it has rings. */
export function drawZone(
  pad: Pad,
  zone: ElementOf<'zone'>,
  isLive: boolean,
  seconds: number,
): void {
  const { direction, strength, only } = zone
  const corners = cornersOf(zone)
  const ink = isLive ? PALETTE.zone : `${PALETTE.zone}55`
  if (isLive) pad.fill(`${PALETTE.zone}30`, corners)
  dash(pad, ink, closed(corners), { gap: 0.4, width: 0.04 })
  const drift = isLive ? Math.sin(2 * Math.PI * DRIFT_RATE * seconds) : 0
  for (const cell of cellsOf(zone, ARROW_GAP)) {
    const size =
      Math.min(cell.width, cell.height, ARROW_GAP) * Math.min(0.34, 0.14 + 0.12 * strength)
    const pose = poseAt(cell.x, cell.y, direction)
    const at = (along: number, aside = 0): ReturnType<typeof toStage> =>
      toStage(pose, (along + 0.35 * drift) * size, aside * size)
    if (strength === 0) pad.line(ink, closed(polygon(at(0), 8, size)), 0.04)
    else {
      pad.fill(ink, [at(1), at(0.1, 0.65), at(0.1, -0.65)])
      pad.fill(ink, [at(0.1, -0.2), at(0.1, 0.2), at(-1, 0.2), at(-1, -0.2)])
    }
  }
  if (only) label(pad, PALETTE.zone, [...only], zone)
}

/** A pool with a rippling top and rising bubbles. One that has not been filled is a faint outline. */
export function drawWater(
  pad: Pad,
  pool: ElementOf<'water'>,
  isLive: boolean,
  seconds: number,
): void {
  if (!isLive) {
    pad.fill(`${PALETTE.water}14`, cornersOf(pool))
    return dash(pad, PALETTE.water, closed(cornersOf(pool)), { gap: 0.4 })
  }
  const { width, height } = pool
  const steps = Math.ceil((6 * width) / WAVE_LENGTH)
  const surface = Array.from({ length: steps + 1 }, (_, step) => {
    const across = (step / steps - 0.5) * width
    const ripple = Math.sin((2 * Math.PI * across) / WAVE_LENGTH + 2 * seconds)
    return moved(pool, across, height / 2 + WAVE_HEIGHT * ripple)
  })
  const floor = pool.y - height / 2
  surface.slice(1).forEach((to, at) => {
    const from = surface[at] ?? to
    pad.fill(`${PALETTE.water}55`, [to, from, { x: from.x, y: floor }, { x: to.x, y: floor }])
  })
  pad.line(PALETTE.water, surface, 0.06)
  cellsOf(pool, 1.3).forEach((cell, order) => {
    const rise = ((order * 0.37 + seconds * 0.25) % 1) - 0.5
    const bubble = moved(
      cell,
      (((order * 0.61) % 1) - 0.5) * cell.width * 0.6,
      rise * cell.height * 0.8,
    )
    pad.line(PALETTE.white, [bubble], 0.14 * Math.cos(Math.PI * rise))
  })
}
