import { mirrored, repeated, type Part } from '@lexicade/engine-core/modelling'
import { CHAIR, CHAIRS, TABLES } from '../sim/room.ts'
import type { Solid } from '../sim/solid.ts'
import { PALETTE } from './palette.ts'
import { apple, bookPile, openBook, pencilPot } from './props.ts'
import { ball, box, cylinder, moved, roundedBox } from './shapes.ts'

const CASTORS = 5
/** Paler than the other light wood, to stand out from the floor. */
const TABLE_TOP = '#fcebc8'

function table({ x, z, halfWidth, halfDepth, top }: Solid, index: number): Part[] {
  const leg = (across: number, deep: number): Part => {
    const [legX, legZ] = [across * (halfWidth - 0.16), deep * (halfDepth - 0.14)]
    return cylinder(PALETTE.wood, [0.07, 0.045, top - 0.1], [legX, (top - 0.1) / 2, legZ])
  }
  const side = index % 2 ? 1 : -1
  const parts = [
    roundedBox(PALETTE.wood, [halfWidth * 2, 0.11, halfDepth * 2], [0, top - 0.065, 0]),
    box(TABLE_TOP, [halfWidth * 2 - 0.12, 0.02, halfDepth * 2 - 0.12], [0, top - 0.01, 0]),
    box(PALETTE.frame, [halfWidth * 2 - 0.26, 0.14, halfDepth * 2 - 0.22], [0, top - 0.17, 0]),
    ...mirrored((across) => mirrored((deep) => leg(across, deep))),
    ...moved(openBook(index + 2), [side * -0.55, top, 0.2], { y: side * 0.22 }),
    ...moved(bookPile(2, index * 2), [side * 0.76, top, -0.28]),
    ...moved(index === 1 ? apple() : pencilPot(index), [side * 0.62, top, 0.3]),
    ...moved(index === 1 ? pencilPot(3) : [], [-0.85, top, -0.36]),
  ]
  return moved(parts, [x, 0, z])
}

/** A chair that faces −z. */
function officeChair(): Part[] {
  const { seatTop, backTop, backOffset } = CHAIR
  const castor = (index: number): Part[] => {
    const spoke = box(PALETTE.white, [0.06, 0.05, 0.34], [0, 0.14, 0.17])
    const wheel = ball(PALETTE.navy, [0.045, 0.06, 0.06], [0, 0.06, 0.33], 8)
    return moved([spoke, wheel], [0, 0, 0], { y: (index / CASTORS) * 2 * Math.PI })
  }
  return [
    ...repeated(CASTORS, castor),
    cylinder(PALETTE.steel, [0.04, 0.055, 0.28], [0, 0.26, 0]),
    roundedBox(PALETTE.pink, [0.7, 0.16, 0.66], [0, seatTop - 0.08, 0]),
    roundedBox(PALETTE.pink, [0.66, 0.46, 0.15], [0, backTop - 0.23, backOffset - 0.02]),
    roundedBox(PALETTE.deepPink, [0.46, 0.26, 0.06], [0, backTop - 0.23, backOffset + 0.05]),
    box(PALETTE.white, [0.1, 0.42, 0.04], [0, seatTop + 0.06, backOffset + 0.06]),
    box(PALETTE.white, [0.1, 0.04, 0.42], [0, seatTop - 0.16, 0.23]),
    ...mirrored((side) => [
      box(PALETTE.white, [0.035, 0.24, 0.05], [side * 0.36, seatTop + 0.03, 0.1]),
      roundedBox(PALETTE.deepPink, [0.09, 0.06, 0.36], [side * 0.36, seatTop + 0.16, 0.06]),
    ]),
  ]
}

export function tablesAndChairs(): Part[] {
  return [
    ...TABLES.flatMap(table),
    ...CHAIRS.flatMap(({ x, z, side }, index) => {
      const swivel = Math.sin(index * 2.1 + 1) * 0.16
      return moved(officeChair(), [x, 0, z], { y: (side > 0 ? 0 : Math.PI) + swivel })
    }),
  ]
}
