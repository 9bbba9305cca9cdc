import { DirectionalLight, Group, HemisphereLight, PointLight } from 'three'
import { GEMS } from '../rules/scoring.ts'
import { sizeOf, type TileActor } from './tile-actors.ts'

const GLINT = { intensity: 0.55, reach: 2.4, height: 0.85, orbit: 0.55, secondsPerTile: 3 }

export interface Lights {
  root: Group
  update(actors: readonly TileActor[], time: number): void
}

/** One light serves all the tiles of a sort, by turns: a new light would mean new shaders. */
function visit(light: PointLight, treasures: readonly TileActor[], time: number): void {
  const turn = time / GLINT.secondsPerTile + 0.5
  const actor = treasures[Math.floor(turn) % treasures.length]
  light.intensity = 0
  if (!actor) return
  const fade = treasures.length === 1 ? 1 : Math.min(1, 3 * Math.sin((turn % 1) * Math.PI))
  const angle = time * 1.6
  light.intensity = GLINT.intensity * fade * sizeOf(actor)
  light.position.set(
    actor.x + Math.cos(angle) * GLINT.orbit,
    actor.y + Math.sin(angle) * GLINT.orbit,
    actor.z + actor.lift + GLINT.height,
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
    update(actors, time) {
      visit(
        yellow,
        actors.filter(({ tile }) => tile.kind === 'gold'),
        time,
      )
      visit(
        cyan,
        actors.filter(({ tile }) => GEMS.includes(tile.kind)),
        time,
      )
    },
  }
}
