import type { Part } from '@lexicade/engine-core/modelling'
import { PALETTE } from './palette.ts'
import { ball, box, disc, ring } from './shapes.ts'
import { onWall } from './walls.ts'

export function door(): Part[] {
  return onWall('right', -3.3, 0, [
    box(PALETTE.white, [1.7, 2.95, 0.14], [0, 1.475, 0]),
    box(PALETTE.blue, [1.4, 2.8, 0.2], [0, 1.4, 0]),
    box('#7db3f2', [1, 0.85, 0.24], [0, 0.68, 0]),
    disc(PALETTE.sky, [0.34, 0.34], [0, 2.08, 0.11]),
    ring(PALETTE.white, [0.36, 0.05], [0, 2.08, 0.11]),
    ball(PALETTE.yellow, [0.08, 0.08, 0.08], [0.5, 1.35, 0.15]),
  ])
}
