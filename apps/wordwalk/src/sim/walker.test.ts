import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BODY_RADIUS } from './collision.ts'
import { guide, TO_TEACHER } from './guide.ts'
import { isNearTeacher, ROOM, SOLIDS, START, TABLES, TEACHER } from './room.ts'
import { gapTo } from './solid.ts'
import { JUMP_HEIGHT, placeWalker, stepWalker, TICKS_PER_SECOND, WALK_SPEED } from './walker.ts'

const IDLE = { x: 0, z: 0, jump: false }
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100)
const anywhere = fc.record({ x: between(-7, 7), z: between(-7, 9) })
const presses = fc.array(
  fc.tuple(fc.record({ x: between(-2, 2), z: between(-2, 2), jump: fc.boolean() }), fc.nat(60)),
  { maxLength: 25, size: 'max' },
)

function trail(walker, controls, ticks) {
  return Array.from({ length: ticks }, (_, tick) => {
    walker = stepWalker(walker, { ...IDLE, ...controls, jump: controls.jump && tick === 0 }).walker
    return walker
  })
}

function isInsideSomething({ x, y, z }) {
  const isInRoom =
    Math.abs(x) <= ROOM.halfWidth - BODY_RADIUS &&
    z >= ROOM.back + BODY_RADIUS &&
    z <= ROOM.front - BODY_RADIUS &&
    y >= 0
  const overlaps = (solid) => y < solid.top && gapTo(solid, x, z).distance < BODY_RADIUS - 0.002
  return !isInRoom || SOLIDS.some(overlaps)
}

test('no walk from anywhere enters a wall, the furniture or Ms. Maya, or makes a sudden leap', () => {
  fc.assert(
    fc.property(anywhere, presses, (spot, script) => {
      const path = [placeWalker(spot)]
      for (const [controls, ticks] of script) path.push(...trail(path.at(-1), controls, ticks))
      const leaps = ({ x, y, z }, tick) => {
        const last = path[tick - 1] ?? path[0]
        return Math.hypot(x - last.x, y - last.y, z - last.z) > 0.25
      }
      expect(path.find(isInsideSomething)).toBeUndefined()
      expect(path.find(leaps)).toBeUndefined()
    }),
  )
})

test('a diagonal is no faster than a straight line', () => {
  const { velocity } = trail(placeWalker(START), { x: 1, z: 1 }, 40).at(-1)
  expect(Math.hypot(velocity.x, velocity.z)).toBeCloseTo(WALK_SPEED)
})

test('a jump reaches its height, and pressing again in the air adds nothing', () => {
  const rising = trail(placeWalker(START), { jump: true }, 10)
  const rest = trail(rising.at(-1), { jump: true }, 50)
  expect(Math.max(...rest.map(({ y }) => y))).toBeCloseTo(JUMP_HEIGHT, 2)
  expect(rest.at(-1)).toMatchObject({ y: 0, isGrounded: true })
})

test.each(TABLES)('one can jump onto the table at x = $x, and walk off it', (table) => {
  const beside = placeWalker({ x: table.x - 0.6, z: table.z + 1.2 })
  const onTop = trail(trail(beside, { z: -1, jump: true }, 28).at(-1), {}, 30).at(-1)
  expect(onTop).toMatchObject({ y: table.top, isGrounded: true })
  expect(trail(onTop, { z: 1 }, 60).at(-1).y).toBe(0)
})

test('holding forward edges round the table to Ms. Maya, without leaving the floor', () => {
  const path = trail(placeWalker(START), { z: -1 }, 4 * TICKS_PER_SECOND)
  expect(isNearTeacher(path.at(-1))).toBe(true)
  expect(path.every(({ y }) => y === 0)).toBe(true)
})

test('a saved place where nobody can stand gives the start', () => {
  expect(placeWalker(TEACHER)).toMatchObject(START)
})

test('the guide reaches Ms. Maya from every part of the room within ten seconds', () => {
  const stranded = []
  for (let x = -6; x <= 6; x += 0.4) {
    for (let z = -6; z <= 7.6; z += 0.4) {
      let walker = placeWalker({ x, z })
      for (
        let tick = 0, controls;
        tick < 10 * TICKS_PER_SECOND && (controls = guide(walker, TO_TEACHER));
        tick++
      ) {
        walker = stepWalker(walker, controls).walker
      }
      if (guide(walker, TO_TEACHER) || !isNearTeacher(walker)) stranded.push({ x, z })
    }
  }
  expect(stranded).toEqual([])
})
