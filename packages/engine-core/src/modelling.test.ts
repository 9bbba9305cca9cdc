import { Box3, BoxGeometry, Mesh, MeshBasicMaterial, Scene, SphereGeometry, Texture } from 'three'
import { expect, test, vi } from 'vitest'
import { disposeObject, mergeParts } from './modelling.ts'

test('parts keep their places and colours in one geometry', () => {
  const model = mergeParts([
    { geometry: new BoxGeometry(), color: 'red', position: [5, 0, 0], scale: [2, 1, 1] },
    { geometry: new SphereGeometry().toNonIndexed(), color: 'blue' },
  ])
  expect(new Box3().setFromObject(new Mesh(model)).max.x).toBe(6)
  const colours = [...model.getAttribute('color').array]
  expect([colours.slice(0, 3), colours.slice(-3)].flat()).toEqual([1, 0, 0, 0, 0, 1])
})

test('disposing an object frees its geometry, material and texture', () => {
  const mesh = new Mesh(new BoxGeometry(), new MeshBasicMaterial({ map: new Texture() }))
  const scene = new Scene().add(mesh)
  const onDispose = vi.fn()
  for (const each of [mesh.geometry, mesh.material, mesh.material.map]) {
    each.addEventListener('dispose', onDispose)
  }
  disposeObject(mesh)
  expect([onDispose.mock.calls.length, scene.children]).toEqual([3, []])
})
