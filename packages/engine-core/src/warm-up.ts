import { Light, type Camera, type Object3D, type Scene, type WebGLRenderer } from 'three'

/**
 * Draws everything once onto a single pixel, hidden and off-screen things included, so that no
 * shader compiles in the middle of a move. `renderer.compile` alone would miss the shadow shaders.
 */
export function warmUp(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
  const before = new Map<Object3D, Pick<Object3D, 'visible' | 'frustumCulled'>>()
  scene.traverse((object) => {
    // Shaders depend on the number of visible lights.
    if (object instanceof Light) return
    before.set(object, { visible: object.visible, frustumCulled: object.frustumCulled })
    Object.assign(object, { visible: true, frustumCulled: false })
  })
  // All the shaders are sent off before the first is waited for.
  renderer.compile(scene, camera)
  // A scissor, as resizing the canvas would wait for the GPU to finish.
  renderer.setScissor(0, 0, 1, 1)
  renderer.setScissorTest(true)
  renderer.render(scene, camera)
  renderer.setScissorTest(false)
  for (const [object, flags] of before) Object.assign(object, flags)
  // A shadow map that is drawn only once must not keep the hidden things.
  renderer.shadowMap.needsUpdate = true
}
