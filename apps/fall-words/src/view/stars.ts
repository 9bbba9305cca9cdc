import { BufferGeometry, InstancedMesh, MeshPhongMaterial, Object3D, Vector3 } from 'three'
import { MOST_ELEMENTS } from '../content/level.ts'
import type { Simulation } from '../sim/simulation.ts'
import { STAR_RADIUS } from '../sim/stage.ts'
import { PALETTE } from './palette.ts'

const POINTS = 5
/** The tips reach a little past the circle that letters must touch, and the notches fall short. */
const TIP_RADIUS = STAR_RADIUS * 1.25
const NOTCH_RADIUS = STAR_RADIUS * 0.64
const BULGE = STAR_RADIUS * 0.62
const TURNS_PER_SECOND = 0.14
const PHASE_PER_UNIT = 0.3
const SPARKS = 10
const MOST_BURSTS = 12
const BURST_SECONDS = 0.75

export interface Stars {
  mesh: InstancedMesh
  /** Sends a star off in a shower of small ones. */
  burst(at: { x: number; y: number }): void
  /** Returns whether a burst is under way. With `isCalm`, nothing spins or bursts. */
  draw(stars: Simulation['stars'], seconds: number, isCalm: boolean): boolean
}

/** Twenty flat facets: each edge of the outline joined to a peak in front and one behind. */
function starGeometry(): BufferGeometry {
  const rim = (corner: number): Vector3 => {
    const radius = corner % 2 === 0 ? TIP_RADIUS : NOTCH_RADIUS
    const angle = (corner * Math.PI) / POINTS
    return new Vector3(-radius * Math.sin(angle), radius * Math.cos(angle), 0)
  }
  const [front, back] = [new Vector3(0, 0, BULGE), new Vector3(0, 0, -BULGE)]
  const facets = Array.from({ length: 2 * POINTS }, (_, corner) => {
    const [from, to] = [rim(corner), rim(corner + 1)]
    return [from, to, front, to, from, back]
  })
  const geometry = new BufferGeometry().setFromPoints(facets.flat())
  geometry.computeVertexNormals()
  return geometry
}

/** Stays face on for longer, and hurries past edge on, where a star is hard to see. */
const lingering = (turn: number): number => turn - 0.42 * Math.sin(2 * turn)

export function createStars(): Stars {
  const material = new MeshPhongMaterial({
    color: PALETTE.gold,
    emissive: '#6b3000',
    specular: '#66582c',
    shininess: 14,
  })
  const mesh = new InstancedMesh(
    starGeometry(),
    material,
    MOST_ELEMENTS + MOST_BURSTS * (SPARKS + 1),
  )
  Object.assign(mesh, { frustumCulled: false, castShadow: true })
  const stamp = new Object3D()
  let bursts: { x: number; y: number; age: number }[] = []
  let spin = 0

  function place(x: number, y: number, turn: number, scale: number): void {
    stamp.position.set(x, y, 0)
    stamp.rotation.y = turn
    stamp.scale.setScalar(scale)
    stamp.updateMatrix()
    mesh.setMatrixAt(mesh.count++, stamp.matrix)
  }

  function drawBurst({ x, y, age }: (typeof bursts)[number]): void {
    const progress = age / BURST_SECONDS
    const spread = 1 - (1 - progress) ** 3
    place(x, y + spread * 0.9, progress * 12, (1 + 2.5 * progress) * (1 - progress ** 2))
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (2 * Math.PI * spark) / SPARKS
      const reach = spread * (spark % 2 === 0 ? 1.4 : 0.9)
      const sag = progress ** 2 * 0.5
      place(
        x + reach * Math.cos(angle),
        y + reach * Math.sin(angle) - sag,
        angle + progress * 6,
        0.42 * (1 - progress),
      )
    }
  }

  return {
    mesh,
    burst: ({ x, y }) => void (bursts = [...bursts, { x, y, age: 0 }].slice(-MOST_BURSTS)),
    draw(stars, seconds, isCalm) {
      spin = isCalm ? 0 : spin + 2 * Math.PI * TURNS_PER_SECOND * seconds
      mesh.count = 0
      for (const { x, y, collected } of stars)
        if (!collected) place(x, y, lingering(spin + (x + y) * PHASE_PER_UNIT * Number(!isCalm)), 1)
      for (const burst of bursts) burst.age += seconds
      bursts = bursts.filter(({ age }) => age < BURST_SECONDS && !isCalm)
      bursts.forEach(drawBurst)
      mesh.instanceMatrix.needsUpdate = true
      return bursts.length > 0
    },
  }
}
