import { createStage, type StageOptions } from '@lexicade/engine-core/stage'
import { BoxGeometry, Color, MathUtils, Mesh, MeshNormalMaterial, PerspectiveCamera } from 'three'

export function showBlock(options: Omit<StageOptions, 'camera'>, turns: () => number): void {
  const camera = new PerspectiveCamera().translateZ(5)
  const stage = createStage({ ...options, camera })
  const block = new Mesh(new BoxGeometry(), new MeshNormalMaterial()).rotateX(0.5)
  stage.scene.add(block).background = new Color('#5b4b9e')
  stage.start((seconds) => {
    block.rotation.y = MathUtils.damp(block.rotation.y, turns(), 8, seconds)
    return Math.abs(block.rotation.y - turns()) > 0.01
  })
}
