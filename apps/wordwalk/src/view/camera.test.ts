import fc from 'fast-check'
import { Box3, Ray, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { ROOM, SOLIDS, START } from '../sim/room.ts'
import { createSimulation } from '../sim/simulation.ts'
import { createCamera, frameCamera } from './camera.ts'
import { BOARD } from './chalkboard.ts'

const HEAD_HEIGHT = 1.35
const TALLEST_FIGURE = 2.3
const ASPECTS = [360 / 800, 360 / 740, 820 / 1180, 1, 1440 / 900, 740 / 360, 21 / 9]

const box = (min, max) => new Box3(new Vector3(...min), new Vector3(...max))
const { halfWidth, back, front, height, frontHeight } = ROOM
const BLOCKERS = [
  box([-halfWidth - 1, 0, back], [-halfWidth, height, front + 0.4]),
  box([halfWidth, 0, back], [halfWidth + 1, height, front + 0.4]),
  box([-halfWidth, 0, back - 1], [halfWidth, height, back]),
  box([-halfWidth, 0, front], [halfWidth, frontHeight, front + 0.4]),
  // The figures and plants are slimmer than the room that they take up.
  ...SOLIDS.map(({ x, z, halfWidth: wide, halfDepth: deep, rounding, top }) => {
    const [across, along] = [wide + rounding * 0.7, deep + rounding * 0.7]
    return box([x - across, 0, z - along], [x + across, Math.min(top, TALLEST_FIGURE), z + along])
  }),
]

function aimed(aspect, framing) {
  const camera = Object.assign(createCamera(), { aspect })
  frameCamera(camera, { cardTop: 1, side: 0, ...framing })
  return camera
}

function faultIn(camera, { x, y, z }) {
  const head = new Vector3(x, y + HEAD_HEIGHT, z)
  const eye = camera.position
  const onScreen = head.clone().project(camera)
  const sight = new Ray(eye, head.clone().sub(eye).normalize())
  const hides = (blocker) =>
    sight.intersectBox(blocker, new Vector3())?.distanceTo(eye) < head.distanceTo(eye)
  if (BLOCKERS.some((blocker) => blocker.distanceToPoint(eye) <= camera.near)) return 'in a wall'
  if (Math.max(Math.abs(onScreen.x), Math.abs(onScreen.y)) > 0.95) return 'off the screen'
  return BLOCKERS.some(hides) ? 'hidden' : undefined
}

test('the camera never enters a wall or loses the pupil, on any screen', () => {
  const push = fc.constantFrom(-1, -0.5, 0, 0.5, 1)
  const scene = fc.record({
    aspect: fc.constantFrom(...ASPECTS),
    card: fc.constantFrom({}, { cardTop: 0.35, side: 1 }, { cardTop: 0.6, side: -1 }),
    start: fc.record({ x: fc.integer({ min: -6, max: 6 }), z: fc.integer({ min: -6, max: 8 }) }),
    script: fc.array(fc.record({ x: push, z: push, jump: fc.boolean() }), { minLength: 4 }),
  })
  fc.assert(
    fc.property(scene, ({ aspect, card, start, script }) => {
      let controls
      const simulation = createSimulation(() => controls)
      simulation.teleport(start)
      const faults = script.flatMap((held) =>
        Array.from({ length: 10 }, () => {
          controls = held
          const { walker, focus } = simulation.advance(0.1)
          const fault = faultIn(aimed(aspect, { ...card, focus }), walker)
          return fault && `${fault} at ${[walker.x, walker.y, walker.z]}`
        }),
      )
      expect(faults.find(Boolean)).toBeUndefined()
    }),
    { numRuns: 200 },
  )
})

test.each(ASPECTS)('the whole board is in view from the start at aspect %f', (aspect) => {
  const camera = aimed(aspect, { focus: { ...START, y: 0 } })
  const corner = new Vector3(BOARD.width / 2, BOARD.centre + BOARD.height / 2, back).project(camera)
  expect(Math.max(corner.x, corner.y)).toBeLessThan(0.8)
})
