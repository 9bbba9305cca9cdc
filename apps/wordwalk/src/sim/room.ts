import type { Solid } from './solid.ts'

// The floor plan, which both the simulation and the view read. The board is towards −z, y is up.

export interface Spot {
  x: number
  z: number
}

/** As in a doll's house, there is no roof, and the front wall is cut low to let the camera in. */
export const ROOM = { halfWidth: 6, back: -6, front: 7.6, height: 5, frontHeight: 0.55 }

export const START: Spot = { x: 0, z: 3.7 }
export const TEACHER: Spot = { x: 0, z: -5.1 }
export const TALKING_RANGE = 3.1

const TABLE_SPACING = 3.6
export const AISLE_X = TABLE_SPACING / 2
export const CHAIR = {
  radius: 0.4,
  seatTop: 0.52,
  backTop: 1.08,
  backOffset: 0.36,
  fromTable: 1.05,
  stagger: 0.62,
}

function block(x: number, z: number, width: number, depth: number, top: number): Solid {
  return { x, z, halfWidth: width / 2, halfDepth: depth / 2, rounding: 0, top }
}

function round({ x, z }: Spot, radius: number, top: number): Solid {
  return { x, z, halfWidth: 0, halfDepth: 0, rounding: radius, top }
}

export const TABLES = [-1, 0, 1].map((column) => block(column * TABLE_SPACING, 0, 2.2, 1.2, 0.85))

/** `side` is 1 for the row nearer the camera and −1 for the other. */
export const CHAIRS = TABLES.flatMap(({ x, z }) =>
  [1, -1].map((side) => ({ x: x + side * CHAIR.stagger, z: z + side * CHAIR.fromTable, side })),
)

export const TEACHER_DESK = block(-4.4, -5.4, 2.2, 1.2, 0.95)
export const BOOKCASE = block(4.3, -5.65, 2, 0.7, 2.1)
export const CUBBIES = block(-5.65, 3.6, 0.7, 3, 1.05)
export const TOY_SHELF = block(5.65, 3.6, 0.7, 3, 1.05)
export const PLANTS: readonly Spot[] = [
  { x: -2.65, z: -5.5 },
  { x: 2.65, z: -5.5 },
]

const TOO_TALL = Infinity

/** Furniture that can be passed on either side. */
export const FREESTANDING: readonly Solid[] = [
  ...TABLES,
  ...CHAIRS.flatMap((chair) => [
    round(chair, CHAIR.radius, CHAIR.seatTop),
    block(chair.x, chair.z + chair.side * CHAIR.backOffset, 0.66, 0.14, CHAIR.backTop),
  ]),
]

export const SOLIDS: readonly Solid[] = [
  ...FREESTANDING,
  TEACHER_DESK,
  BOOKCASE,
  CUBBIES,
  TOY_SHELF,
  ...PLANTS.map((plant) => round(plant, 0.42, TOO_TALL)),
  round(TEACHER, 0.6, TOO_TALL),
]

export function distanceToTeacher({ x, z }: Spot): number {
  return Math.hypot(x - TEACHER.x, z - TEACHER.z)
}

export function isNearTeacher(spot: Spot): boolean {
  return distanceToTeacher(spot) <= TALKING_RANGE
}
