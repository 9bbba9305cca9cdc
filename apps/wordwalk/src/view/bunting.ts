import { repeated, type Part } from '@lexicade/engine-core/modelling'
import { CircleGeometry } from 'three'
import { ROOM } from '../sim/room.ts'
import { brightColour, PALETTE } from './palette.ts'
import { moved, plane } from './shapes.ts'
import { onWall } from './walls.ts'

const SWAG = { length: 4, flags: 9, sag: 0.2, height: ROOM.height - 0.08 }
const FLAG_RADIUS = 0.19

const SWAG_CENTRES = [-SWAG.length, 0, SWAG.length]

function swag(): Part[] {
  return repeated(SWAG.flags, (index) => {
    const fromMiddle = ((index + 0.5) / SWAG.flags) * 2 - 1
    const triangle = new CircleGeometry(FLAG_RADIUS, 3, -Math.PI / 2)
    triangle.translate(0, -FLAG_RADIUS / 2, 0).scale(1, 1.15, 1)
    const flag = [
      { geometry: triangle, color: brightColour(index) },
      plane(PALETTE.frame, [(SWAG.length / SWAG.flags) * 1.04, 0.022], [0, 0, 0.01]),
    ]
    const x = (fromMiddle * SWAG.length) / 2
    const slope = (4 * SWAG.sag * fromMiddle) / SWAG.length
    return moved(flag, [x, SWAG.sag * (fromMiddle ** 2 - 1), 0.05], { z: Math.atan(slope) })
  })
}

export function bunting(): Part[] {
  return (['back', 'left', 'right'] as const).flatMap((wall) =>
    SWAG_CENTRES.flatMap((along) => onWall(wall, along, SWAG.height, swag())),
  )
}
