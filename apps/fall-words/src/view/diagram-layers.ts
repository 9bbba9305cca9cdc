import { Group } from 'three'
import type { Game } from '../game.ts'
import { createSketch, type Sketch } from './sketch.ts'

const MAX_TRIANGLES = 12_000

export interface DiagramLayers {
  root: Group
  draw(game: Game, seconds: number): void
}

function createLayers(root: Group): Record<'back' | 'front', Sketch> {
  const back = createSketch(MAX_TRIANGLES, -0.06)
  const front = createSketch(MAX_TRIANGLES, 0)
  Object.assign(front.mesh.material, { depthTest: false })
  front.mesh.renderOrder = 1
  root.add(back.mesh, front.mesh)
  return { back, front }
}

/** What draws on them comes with its level, and they are made for the first such. They need no new shader. */
export function createDiagramLayers(): DiagramLayers {
  const root = new Group()
  let layers: ReturnType<typeof createLayers> | undefined
  let clock = 0
  return {
    root,
    draw({ host, round }, seconds) {
      const { diagram } = host.round.peek().content
      root.visible = diagram !== undefined
      if (!diagram) return
      const { back, front } = (layers ??= createLayers(root))
      back.clear()
      front.clear()
      diagram.drawRound(back, front, round.peek(), (clock += seconds))
    },
  }
}
