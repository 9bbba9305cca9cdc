import { mirrored, repeated, type Part } from '@lexicade/engine-core/modelling'
import { ROOM } from '../sim/room.ts'
import { brightColour, PALETTE } from './palette.ts'
import { ball, facetedBall, laidFlat, moved, plane } from './shapes.ts'

const LAWN = { colour: '#a9dc8b', reach: 40 }
const BUSHES = 11

function cloud(size: number): Part[] {
  return [
    ball(PALETTE.white, [size * 1.9, size * 0.5, 0.2], [0, 0, 0], 20),
    ball(PALETTE.white, [size * 0.9, size * 0.8, 0.2], [size * -0.4, size * 0.4, 0], 20),
    ball(PALETTE.white, [size * 0.7, size * 0.55, 0.2], [size * 0.65, size * 0.35, 0], 20),
  ]
}

/** The lawn goes round the room, never under it, so that no pixel is drawn twice. */
export function lawnAndClouds(): Part[] {
  const { colour, reach } = LAWN
  return [
    ...laidFlat([
      plane(colour, [ROOM.halfWidth * 2, reach], [0, -ROOM.front - reach / 2, 0]),
      ...mirrored((side) =>
        plane(colour, [reach, reach * 2], [side * (ROOM.halfWidth + reach / 2), 0, 0]),
      ),
    ]),
    ...moved(cloud(0.8), [-4.6, 7.2, -16]),
    ...moved(cloud(0.55), [1.6, 6.3, -16]),
    ...moved(cloud(0.9), [6.5, 8.4, -16]),
  ]
}

function flowerBush(index: number): Part[] {
  const green = index % 2 ? PALETTE.leaf : PALETTE.lightLeaf
  const flower = (petal: number): Part => {
    const angle = petal * 2.1 + index
    const colour = petal % 2 ? PALETTE.white : brightColour(index)
    const [x, z] = [Math.cos(angle) * 0.3, Math.sin(angle) * 0.16]
    return ball(colour, [0.06, 0.06, 0.06], [x, 0.42, z], 6)
  }
  const x = ((index + 0.5) / BUSHES - 0.5) * ROOM.halfWidth * 2
  const parts = [facetedBall(green, [0.6, 0.38, 0.38], [0, 0.12, 0]), ...repeated(3, flower)]
  return moved(parts, [x, 0, ROOM.front + 0.7])
}

/** Treetops above the walls, and a flower bed along the front. */
export function gardenPlants(): Part[] {
  return [
    ...mirrored((side) => [
      facetedBall(PALETTE.lightLeaf, [2.3, 2.2, 2], [side * 6.4, 4.9 + side * 0.3, -11]),
      facetedBall(PALETTE.leaf, [1.5, 1.5, 1.5], [side * 4.3, 4.5, -12]),
      facetedBall(PALETTE.leaf, [2.2, 2.2, 2.2], [side * 10, 4.8, -6]),
    ]),
    ...repeated(BUSHES, flowerBush),
  ]
}
