import { Color, DirectionalLight, Group, HemisphereLight, PointLight } from 'three'
import { GEMS } from '../rules/scoring.ts'
import { sizeOf, type TileView } from './tile-views.ts'

const GLINT = { intensity: 0.55, reach: 2.4, height: 0.85, orbit: 0.55, secondsPerTile: 3 }

const SKY = { calm: new Color('#fffaf0'), burning: new Color('#eea484') }
const GROUND = { calm: new Color('#d6a878'), burning: new Color('#ff7a30') }
const LAMP = { calm: new Color('#fff4e0'), burning: new Color('#ffc48c') }

export interface Lights {
  root: Group
  /** The light turns to firelight, from below, as `blaze` goes from 0 to 1. */
  update(views: readonly TileView[], time: number, blaze: number): void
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
  const air = new HemisphereLight(SKY.calm, GROUND.calm, 2.1)
  const lamp = new DirectionalLight(LAMP.calm, 1.9)
  lamp.position.set(-3, 6, 8)
  const yellow = new PointLight('#ffe14a', 0, GLINT.reach)
  const cyan = new PointLight('#35e6ff', 0, GLINT.reach)
  return {
    root: new Group().add(air, lamp, yellow, cyan),
    update(views, time, blaze) {
      air.color.lerpColors(SKY.calm, SKY.burning, blaze)
      air.groundColor.lerpColors(GROUND.calm, GROUND.burning, blaze)
      lamp.color.lerpColors(LAMP.calm, LAMP.burning, blaze)
      const golds = views.filter(({ tile }) => tile.kind === 'gold')
      const gems = views.filter(({ tile }) => GEMS.includes(tile.kind))
      moveGlint(yellow, golds, time)
      moveGlint(cyan, gems, time)
    },
  }
}
