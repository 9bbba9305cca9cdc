import fc from 'fast-check'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { ARRANGEMENTS } from '../../sim/answer-spots.ts'
import { createCamera } from '../camera.ts'
import { boardShot, PROJECTOR_SHOT, roomShot } from './lesson-shots.ts'
import { aim } from './shots.ts'

test('every shot fills the room that the HUD leaves, and stays within it', () => {
  const length = fc.integer({ min: 100, max: 1200 })
  const box = fc.record({ left: fc.nat(300), top: fc.nat(300), width: length, height: length })
  const pupil = fc.record({
    x: fc.integer({ min: -5, max: 5 }),
    y: fc.nat(1),
    z: fc.integer({ min: -5, max: 7 }),
  })
  fc.assert(
    fc.property(box, pupil, fc.constantFrom(...ARRANGEMENTS), (room, at, spots) => {
      const size = { width: room.left + room.width + 50, height: room.top + room.height + 200 }
      for (const shot of [
        PROJECTOR_SHOT,
        boardShot(at, false),
        roomShot(spots, at, room.width / room.height),
      ]) {
        const camera = createCamera()
        aim(camera, shot, room, size)
        const points = shot.subject.map((point) => new Vector3().copy(point).project(camera))
        const across = points.map(({ x }) => (((x + 1) / 2) * size.width - room.left) / room.width)
        const down = points.map(
          ({ y }) => (((1 - y) / 2) * size.height - room.top) / (room.height - (shot.below ?? 0)),
        )
        expect([...across, ...down].filter((part) => Math.abs(part - 0.5) > 0.501)).toEqual([])
        const spans = [across, down].map((parts) => Math.max(...parts) - Math.min(...parts))
        expect(Math.max(...spans)).toBeCloseTo(1)
      }
    }),
  )
})
