import { mirrored, repeated, type Part } from '@lexicade/engine-core/modelling'
import { Color } from 'three'
import { ROOM } from '../sim/room.ts'
import { PALETTE } from './palette.ts'
import { box, moved, plane } from './shapes.ts'

export type Wall = 'back' | 'left' | 'right'

const THICKNESS = 0.3
const PANEL_HEIGHT = 1.15
const PANEL_WIDTH = 0.4
const WIDTH = ROOM.halfWidth * 2
const DEPTH = ROOM.front - ROOM.back
const MIDDLE_Z = (ROOM.front + ROOM.back) / 2

/** The walls fill much of the screen, so they are unlit, with these tints for daylight. */
const DAYLIGHT: Record<Wall, string> = { back: '#ffffff', left: '#f1ece6', right: '#fffaf0' }

/** Hangs parts that face +z on a wall. `along` is x for the back wall, and z for the sides. */
export function onWall(wall: Wall, along: number, height: number, parts: Part[]): Part[] {
  if (wall === 'back') return moved(parts, [along, height, ROOM.back])
  const side = wall === 'left' ? -1 : 1
  return moved(parts, [side * ROOM.halfWidth, height, along], { y: (-side * Math.PI) / 2 })
}

function eachWall(make: (length: number, wall: Wall) => Part[]): Part[] {
  return [
    ...onWall('back', 0, 0, make(WIDTH, 'back')),
    ...onWall('left', MIDDLE_Z, 0, make(DEPTH, 'left')),
    ...onWall('right', MIDDLE_Z, 0, make(DEPTH, 'right')),
  ]
}

/** Cream plaster above mint panelling. */
export function wallFaces(): Part[] {
  return eachWall((length, wall) => {
    const lit = (colour: string): Color => new Color(colour).multiply(new Color(DAYLIGHT[wall]))
    const panels = Math.round(length / PANEL_WIDTH)
    const plasterHeight = ROOM.height - PANEL_HEIGHT
    return [
      plane(lit(PALETTE.wall), [length, plasterHeight], [0, PANEL_HEIGHT + plasterHeight / 2, 0]),
      ...repeated(panels, (index) => {
        const colour = lit(index % 2 ? PALETTE.mint : '#c2ead9')
        const x = ((index + 0.5) / panels - 0.5) * length
        return plane(colour, [length / panels, PANEL_HEIGHT], [x, PANEL_HEIGHT / 2, 0])
      }),
    ]
  })
}

/** Skirting, rails, the low front wall, and the wooden edges of the cut-away room. */
export function wallTrim(): Part[] {
  const { halfWidth, front, frontHeight, height } = ROOM
  const edge = THICKNESS / 2
  const frontZ = front + edge
  const post = (side: number): Part =>
    box(PALETTE.lightWood, [0.34, height, 0.34], [side * (halfWidth + edge), height / 2, frontZ])
  return [
    ...eachWall((length) => [
      box(PALETTE.white, [length, 0.16, 0.08], [0, 0.08, 0]),
      box(PALETTE.white, [length, 0.08, 0.1], [0, PANEL_HEIGHT, 0]),
      box(PALETTE.wood, [length + 0.7, 0.2, THICKNESS + 0.16], [0, height + 0.1, -edge]),
    ]),
    box(PALETTE.mint, [WIDTH, frontHeight, THICKNESS], [0, frontHeight / 2, frontZ]),
    box(PALETTE.lightWood, [WIDTH, 0.1, THICKNESS + 0.06], [0, frontHeight, frontZ]),
    ...mirrored(post),
  ]
}
