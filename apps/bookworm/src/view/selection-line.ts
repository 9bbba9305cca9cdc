import type { Path } from '../rules/board.ts'
import type { Verdict } from '../rules/verdict.ts'
import { liftedY, xOf, yOf } from './camera.ts'
import type { DrawSprite, Sprite } from './sprites.ts'
import { LIFT } from './tile-views.ts'

/** Above a lifted tile, even at the top of its bounce. */
const LINE_Z = LIFT + 0.06
const CORE_WIDTH = 0.24
const RIM_WIDTH = 0.09
const GLOW_WIDTH = 1
const BEAD_SIZE = 0.8
const HINT_COLOUR = 0x35d6ff
const HINT_TILES_PER_SECOND = 3

const YELLOW = { core: 0xffd21f, rim: 0x8a5200, bead: 0xfff3a6 }
const GREEN = { core: 0x27e04f, rim: 0x07591f, bead: 0xc6ffb3 }
const RED = { core: 0xff3324, rim: 0x780a00, bead: 0xffc9bd }
const COLOURS = {
  empty: YELLOW,
  short: YELLOW,
  attempt: YELLOW,
  valid: GREEN,
  unknown: RED,
  'off-board': RED,
}

function linksOf(path: Path, z: number): Omit<Sprite, 'size'>[] {
  return path.slice(1).map((to, index) => {
    const from = path[index] ?? to
    const [across, up] = [xOf(to) - xOf(from), yOf(to) - yOf(from)]
    const middle = { x: xOf(from) + across / 2, y: liftedY(yOf(from) + up / 2, z), z }
    return { ...middle, width: Math.hypot(across, up), angle: Math.atan2(up, across), isLine: true }
  })
}

/** The line through the selected tiles, with a pale disc behind each letter to keep it readable. */
export function drawLine(draw: DrawSprite, path: Path, status: Verdict['status']): void {
  const { core, rim, bead } = COLOURS[status]
  const links = linksOf(path, LINE_Z)
  const beads = path.map((cell) => ({ x: xOf(cell), y: liftedY(yOf(cell), LINE_Z), z: LINE_Z }))
  const glow = { colour: core, opacity: 0.55 }
  for (const link of links) draw('beam', { ...link, ...glow, size: GLOW_WIDTH })
  for (const each of beads) draw('glow', { ...each, ...glow, opacity: 0.75, size: 1.5 })
  function drawLayer(colour: number, extra: number): void {
    for (const link of links) draw('square', { ...link, colour, size: CORE_WIDTH + extra })
    for (const each of beads) draw('disc', { ...each, colour, size: BEAD_SIZE + extra })
  }
  drawLayer(rim, RIM_WIDTH)
  drawLayer(core, 0)
  for (const each of beads) draw('disc', { ...each, colour: bead, size: BEAD_SIZE * 0.82 })
}

/** A thinner trail, along which a pulse runs from the first letter to the last. */
export function drawHint(draw: DrawSprite, path: Path, time: number): void {
  const z = 0.01
  const pulseAt = (time * HINT_TILES_PER_SECOND) % (path.length + 2)
  for (const link of linksOf(path, z)) draw('square', { ...link, colour: HINT_COLOUR, size: 0.16 })
  path.forEach((cell, order) => {
    const size = BEAD_SIZE + 0.14 * Math.max(0, 1 - Math.abs(pulseAt - order))
    const position = { x: xOf(cell), y: yOf(cell), z }
    draw('disc', { ...position, colour: HINT_COLOUR, size })
    draw('disc', { ...position, colour: 0xd9f8ff, size: size * 0.82 })
  })
}
