import { Mesh, PlaneGeometry, Raycaster, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { CAMERA } from './camera.ts'
import { createCard } from './card.ts'
import { isBehindBoard, trim } from './trimming.ts'

test('a trimmed wall has a hole, which the board’s card covers from the camera', () => {
  const wall = new Mesh(trim(new PlaneGeometry(40, 40, 40, 40).translate(0, 0, -14), isBehindBoard))
  const card = createCard('green')
  card.updateMatrixWorld()
  const hits = (x, y, things) =>
    new Raycaster(CAMERA, new Vector3(x, y, 0).sub(CAMERA).normalize()).intersectObjects(things)
  expect(hits(0.1, 0.2, [wall])).toEqual([])
  for (let along = -4.01; along < 4; along += 0.1) {
    expect(hits(along, 0.2, [wall, card]).length).toBeGreaterThan(0)
    expect(hits(0.1, along, [wall, card]).length).toBeGreaterThan(0)
  }
})
