import { Group } from 'three'
import type { Game } from '../game.ts'
import { createSketch } from './sketch.ts'

const MAX_TRIANGLES = 12_000

export interface DiagramLayers {
  root: Group
  draw(game: Game, seconds: number): void
}

/** They are here from the start, with their shader. What draws on them comes with its level. */
export function createDiagramLayers(): DiagramLayers {
  const back = createSketch(MAX_TRIANGLES, -0.06)
  const front = createSketch(MAX_TRIANGLES, 0)
  Object.assign(front.mesh.material, { depthTest: false })
  front.mesh.renderOrder = 1
  let clock = 0
  return {
    root: new Group().add(back.mesh, front.mesh),
    draw({ host, round }, seconds) {
      back.clear()
      front.clear()
      host.round.peek().content.diagram?.drawRound(back, front, round.peek(), (clock += seconds))
    },
  }
}
