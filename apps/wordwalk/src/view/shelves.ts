import { mirrored, repeated, type Part } from '@lexicade/engine-core/modelling'
import { BOOKCASE, CUBBIES, PLANTS, TEACHER_DESK, TOY_SHELF } from '../sim/room.ts'
import type { Solid } from '../sim/solid.ts'
import { brightColour, PALETTE } from './palette.ts'
import {
  apple,
  bookPile,
  bookRow,
  globe,
  pencilPot,
  pottedPlant,
  sleepingCat,
  toyBlocks,
} from './props.ts'
import { ball, box, moved, roundedBox } from './shapes.ts'

const PLANK = 0.07
const DEPTH = 0.7

/** An open case facing +z. `fill` furnishes each shelf, counted from the bottom. */
function shelving(width: number, top: number, rows: number, fill: (row: number) => Part[]): Part[] {
  const floorOf = (row: number): number => PLANK + (row * (top - PLANK)) / rows
  return [
    box(PALETTE.frame, [width, top, 0.04], [0, top / 2, 0.14 - DEPTH / 2]),
    ...mirrored((side) =>
      box(PALETTE.wood, [PLANK, top - PLANK, DEPTH], [(side * width) / 2, (top - PLANK) / 2, 0]),
    ),
    ...repeated(rows + 1, (row) =>
      box(PALETTE.lightWood, [width + 0.1, PLANK, DEPTH + 0.02], [0, floorOf(row) - PLANK / 2, 0]),
    ),
    ...repeated(rows, (row) => moved(fill(row), [0, floorOf(row), 0.12])),
  ]
}

function bookcase({ x, z, halfWidth, top }: Solid): Part[] {
  const fill = (row: number): Part[] => [
    ...moved(bookRow(9, row), [row % 2 ? -0.22 : -0.84, 0, 0]),
    ...moved(bookPile(2 + (row % 2), row + 1), [row % 2 ? -0.62 : 0.62, 0, 0]),
  ]
  const parts = [
    ...shelving(halfWidth * 2, top, 3, fill),
    ...moved(sleepingCat(), [-0.25, top, 0.02]),
    ...moved(pottedPlant(0.36, PALETTE.blue), [0.7, top, 0]),
  ]
  return moved(parts, [x, 0, z])
}

function trays(row: number): Part[] {
  return repeated(4, (column) => [
    box(brightColour(column + row * 2), [0.6, 0.32, 0.46], [column * 0.72 - 1.08, 0.16, 0]),
    box(PALETTE.white, [0.2, 0.08, 0.02], [column * 0.72 - 1.08, 0.18, 0.23]),
  ])
}

function sideCabinet({ x, z, halfDepth, top }: Solid, ornaments: Part[]): Part[] {
  const parts = [...shelving(halfDepth * 2, top, 2, trays), ...moved(ornaments, [0, top, -0.1])]
  return moved(parts, [x, 0, z], { y: (-Math.sign(x) * Math.PI) / 2 })
}

function teacherDesk({ x, z, halfWidth, halfDepth, top }: Solid): Part[] {
  const drawers = (side: number): Part[] => [
    box(PALETTE.wood, [0.66, top - 0.1, halfDepth * 2 - 0.1], [side * 0.72, (top - 0.1) / 2, 0]),
    ...repeated(2, (row) => [
      box(PALETTE.teal, [0.54, 0.3, 0.04], [side * 0.72, 0.25 + row * 0.37, halfDepth - 0.04]),
      ball(PALETTE.white, [0.04, 0.04, 0.04], [side * 0.72, 0.25 + row * 0.37, halfDepth], 6),
    ]),
  ]
  const parts = [
    roundedBox(PALETTE.lightWood, [halfWidth * 2, 0.12, halfDepth * 2], [0, top - 0.06, 0]),
    ...mirrored(drawers),
    ...moved(globe(), [-0.65, top, 0]),
    ...moved(bookPile(3, 3), [0.6, top, 0.1]),
    ...moved(apple(), [0.6, top + 0.24, 0.1]),
    ...moved(pencilPot(0), [0.05, top, 0.2]),
  ]
  return moved(parts, [x, 0, z])
}

/** Everything that stands along the walls. */
export function wallFurniture(): Part[] {
  return [
    ...bookcase(BOOKCASE),
    ...teacherDesk(TEACHER_DESK),
    ...sideCabinet(CUBBIES, [
      ...moved(pottedPlant(0.42, PALETTE.pink), [1.1, 0, 0]),
      ...moved(bookRow(6, 1), [-1.2, 0, 0]),
    ]),
    ...sideCabinet(TOY_SHELF, [
      ...moved(toyBlocks(), [-1, 0, 0]),
      ...moved(pottedPlant(0.36, PALETTE.yellow), [1.1, 0, 0]),
    ]),
    ...PLANTS.flatMap(({ x, z }) => moved(pottedPlant(1, PALETTE.coral), [x, 0, z])),
  ]
}
