import { createStage } from '@lexicade/engine-core/stage'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import { BoxGeometry, Color, MathUtils, Mesh, MeshNormalMaterial, PerspectiveCamera } from 'three'
import type { Game } from '../game.ts'

export function showScene(options: SceneOptions<Game, unknown>): void {
  const stage = createStage({ ...options, camera: new PerspectiveCamera().translateZ(5) })
  const block = new Mesh(new BoxGeometry(), new MeshNormalMaterial()).rotateX(0.5)
  stage.scene.add(block).background = new Color('#5b4b9e')
  stage.start((seconds) => {
    const turns = options.game.host.state.peek().typed.length
    block.rotation.y = MathUtils.damp(block.rotation.y, turns, 8, seconds)
    return Math.abs(block.rotation.y - turns) > 0.01
  })
}
