import { DirectionalLight, Group, HemisphereLight, PointLight } from 'three'
import { GEMS } from '../rules/scoring.ts'
import { sizeOf, type TileView } from './tile-views.ts'

const GLINT = { intensity: 0.55, reach: 2.4, height: 0.85, orbit: 0.55, secondsPerTile: 3 }

export interface Lights {
  root: Group
  update(views: readonly TileView[], time: number): void
}

/** Circles each of `treasures` in turn. A light for each tile would mean recompiling shaders. */
function moveGlint(light: PointLight, treasures: readonly TileView[], time: number): void {
  const turn = time / GLINT.secondsPerTile + 0.5
  const view = treasures[Math.floor(turn) % treasures.length]
  light.intensity = 0
  if (!view) return
  const fade = treasures.length === 1 ? 1 : Math.min(1, 3 * Math.sin((turn % 1) * Math.PI))
  const angle = time * 1.6
  light.intensity = GLINT.intensity * fade * sizeOf(view)
  light.position.set(
    view.x + Math.cos(angle) * GLINT.orbit,
    view.y + Math.sin(angle) * GLINT.orbit,
    view.z + view.lift + GLINT.height,
  )
}

/** Warm lamplight, a yellow glint that circles gold, and a cyan one for gems. */
export function createLights(): Lights {
  const lamp = new DirectionalLight('#fff4e0', 1.9)
  lamp.position.set(-3, 6, 8)
  const yellow = new PointLight('#ffe14a', 0, GLINT.reach)
  const cyan = new PointLight('#35e6ff', 0, GLINT.reach)
  return {
    root: new Group().add(new HemisphereLight('#fffaf0', '#d6a878', 2.1), lamp, yellow, cyan),
    update(views, time) {
      const golds = views.filter(({ tile }) => tile.kind === 'gold')
      const gems = views.filter(({ tile }) => GEMS.includes(tile.kind))
      moveGlint(yellow, golds, time)
      moveGlint(cyan, gems, time)
    },
  }
}
