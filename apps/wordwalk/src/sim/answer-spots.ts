import type { Destination } from './guide.ts'
import { BOOKCASE, CUBBIES, TABLES, TEACHER, TEACHER_DESK, TOY_SHELF, type Spot } from './room.ts'
import type { Walker } from './walker.ts'

/** Where one choice stands. */
export interface AnswerSpot extends Destination {
  /** Its height above the floor. */
  y: number
  /** The radius of its mat. */
  size: number
  furniture: 'mat' | 'desk' | 'shelf'
}

/** Where the pupil stands to work from the card: beside Ms. Maya, and clear of the board. */
export const ON_THE_RUG: Destination = { x: 1.5, z: TEACHER.z + 0.9, radius: 0.4 }

const ARRIVAL_RADIUS = 0.35
const SIZES = { mat: 0.95, desk: 0.56, shelf: 0.42 }
/** A foot on the edge of a mat is on it. */
const MARGIN = 0.3

function spot(furniture: AnswerSpot['furniture'], { x, z }: Spot, y = 0): AnswerSpot {
  return { furniture, x, y, z, size: SIZES[furniture], radius: ARRIVAL_RADIUS }
}

const mats = (x: number, z: number): AnswerSpot[] =>
  [-x, x].map((across) => spot('mat', { x: across, z }))

const BACK_MATS = mats(3.4, -3.3)
const FRONT_MATS = mats(2.8, 3.2)
const DESKS = TABLES.filter(({ x }) => x !== 0).map((table) => spot('desk', table, table.top))
const SHELVES = [CUBBIES, TOY_SHELF].map(({ x, z, top }) => spot('shelf', { x: x * 0.985, z }, top))
const CORNERS = [
  spot('desk', TEACHER_DESK, TEACHER_DESK.top),
  spot('mat', { x: BOOKCASE.x, z: BOOKCASE.z + 1.35 }),
]

/** Each is a back row and a front row, far enough apart for their signs on a phone. */
export const ARRANGEMENTS: readonly (readonly AnswerSpot[])[] = [
  [...BACK_MATS, ...FRONT_MATS],
  [...CORNERS, ...DESKS],
  [...mats(3.9, -3.3), ...SHELVES],
  [...DESKS, ...FRONT_MATS],
]

export function isOn({ x, y, z, size }: AnswerSpot, walker: Walker): boolean {
  return walker.y > y - MARGIN && Math.hypot(walker.x - x, walker.z - z) <= size + MARGIN
}

/** The arrangements take turns, but for one that would leave the pupil already on an answer. */
export function chooseSpots(turn: number, count: number, walker: Walker): AnswerSpot[] {
  const inTurn = ARRANGEMENTS.map((_, step) => {
    return ARRANGEMENTS[(turn + step) % ARRANGEMENTS.length]?.slice(0, count) ?? []
  })
  return inTurn.find((spots) => !spots.some((each) => isOn(each, walker))) ?? inTurn[0] ?? []
}
