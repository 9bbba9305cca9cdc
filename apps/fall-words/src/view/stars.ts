import { fromTriangles } from '@lexicade/engine-core/modelling'
import {
  Group,
  InstancedMesh,
  MeshPhongMaterial,
  Object3D,
  type BufferGeometry,
  type Vector3Tuple,
} from 'three'
import { MAX_ELEMENTS } from '../content/level.ts'
import type { Simulation } from '../sim/simulation.ts'
import { STAR_RADIUS } from '../sim/stage.ts'
import { PALETTE } from './palette.ts'
import { around, polygon, type Point } from './points.ts'
import { POP_SECONDS, popScale } from './pop.ts'
import { createSketch, penOf } from './sketch.ts'
import { faceOf, tipOf } from './star-face.ts'

const POINTS = 5
const TIP_RADIUS = STAR_RADIUS * 1.25
const NOTCH_RADIUS = STAR_RADIUS * 0.64
const BULGE = STAR_RADIUS * 0.62
const TURNS_PER_SECOND = 0.14
const PHASE_PER_UNIT = 0.3
const SPARKS = 10
const MAX_BURSTS = 12
const BURST_SECONDS = 0.75
const GLOW_TRIANGLES = MAX_ELEMENTS * 24 + MAX_BURSTS * (24 + 2 * SPARKS)
const HALO = penOf('white', 0.55)
const RAY = penOf(PALETTE.pink)
const CAPACITY = MAX_ELEMENTS + MAX_BURSTS * (SPARKS + 1)

export interface Stars {
  root: Group
  /** The stars themselves, without their glow. */
  mesh: InstancedMesh
  /** Starts the burst of small stars that shows a star being collected. */
  burst(at: Point): void
  /** Returns whether stars are popping up or bursting. With reduced motion, nothing spins or bursts. */
  draw(stars: Simulation['stars'], seconds: number, isMotionReduced: boolean): boolean
}

/** Twenty flat facets: each edge of the outline joined to a peak in front and one behind. */
function starGeometry(): BufferGeometry {
  const outline = polygon({ x: 0, y: 0 }, 2 * POINTS, TIP_RADIUS, NOTCH_RADIUS)
  const rim = outline.map(({ x, y }): Vector3Tuple => [x, y, 0])
  const facets = rim.map((from, corner): Vector3Tuple[] => {
    const to = rim[(corner + 1) % rim.length] ?? from
    return [from, to, [0, 0, BULGE], to, from, [0, 0, -BULGE]]
  })
  return fromTriangles(facets.flat())
}

/** Slows a star's spin while it faces the camera, as it is hard to see edge-on. */
const easeSpin = (angle: number): number => angle - 0.42 * Math.sin(2 * angle)

export function createStars(): Stars {
  const material = new MeshPhongMaterial({
    color: PALETTE.gold,
    emissive: '#6b3000',
    specular: '#66582c',
    shininess: 14,
  })
  const mesh = new InstancedMesh(starGeometry(), material, CAPACITY)
  mesh.frustumCulled = false
  const glow = createSketch(GLOW_TRIANGLES, -0.2)
  const transform = new Object3D()
  let bursts: { x: number; y: number; age: number }[] = []
  let spin = 0
  /** In seconds. A word list's stars come after its machine. */
  let sinceEmpty = Infinity

  function addInstance(x: number, y: number, angle: number, scale: number): void {
    transform.position.set(x, y, 0)
    transform.rotation.y = angle
    transform.scale.setScalar(scale)
    transform.updateMatrix()
    mesh.setMatrixAt(mesh.count++, transform.matrix)
  }

  function drawBurst({ x, y, age }: (typeof bursts)[number]): void {
    const progress = age / BURST_SECONDS
    const spread = 1 - (1 - progress) ** 3
    glow.dot(penOf(PALETTE.white, 0.9 * (1 - spread)), { x, y }, 1 + 2.4 * spread)
    addInstance(x, y + spread * 0.9, progress * 12, (1 + 2.5 * progress) * (1 - progress ** 2))
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (2 * Math.PI * spark) / SPARKS
      const ray = (distance: number): Point => around({ x, y }, angle + Math.PI / SPARKS, distance)
      glow.line(RAY, ray(0.3 + 1.4 * spread ** 2), ray(0.5 + 1.2 * spread), 0.1 * (1 - progress))
      const reach = spread * (spark % 2 === 0 ? 1.4 : 0.9)
      const sag = progress ** 2 * 0.5
      const [dx, dy] = [reach * Math.cos(angle), reach * Math.sin(angle)]
      addInstance(x + dx, y + dy - sag, angle + progress * 6, 0.42 * (1 - progress))
    }
  }

  return {
    root: new Group().add(mesh, glow.mesh),
    mesh,
    burst: ({ x, y }) => void (bursts = [...bursts, { x, y, age: 0 }].slice(-MAX_BURSTS)),
    draw(stars, seconds, isMotionReduced) {
      spin = isMotionReduced ? 0 : spin + 2 * Math.PI * TURNS_PER_SECOND * seconds
      sinceEmpty = stars.length > 0 ? sinceEmpty + seconds : 0
      const size = isMotionReduced ? 1 : popScale(sinceEmpty)
      mesh.count = 0
      glow.clear()
      for (const star of stars) {
        const { x, y, collected } = star
        const phase = isMotionReduced ? 0 : (x + y) * PHASE_PER_UNIT
        if (collected) continue
        glow.dot(HALO, star, size * (2 * tipOf(star) + 0.16))
        // A star with a face only rocks, so that it can always be read.
        const angle = faceOf(star) ? 0.3 * Math.sin(2 * (spin + phase)) : easeSpin(spin + phase)
        if (!star.isWaiting) addInstance(x, y, angle, (size * tipOf(star)) / TIP_RADIUS)
      }
      for (const burst of bursts) burst.age += seconds
      bursts = bursts.filter(({ age }) => age < BURST_SECONDS && !isMotionReduced)
      bursts.forEach(drawBurst)
      mesh.instanceMatrix.needsUpdate = true
      return bursts.length > 0 || (stars.length > 0 && sinceEmpty < POP_SECONDS)
    },
  }
}
