import {
  CircleGeometry,
  Color,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  type BufferGeometry,
} from 'three'
import type { Point } from '../sim/simulation.ts'
import { PALETTE } from './palette.ts'

const STARS = 9
const SECONDS = 1.2
const HEAD_HEIGHT = 1.4

function starShape(): BufferGeometry {
  const geometry = new CircleGeometry(1, 10, Math.PI / 2)
  const points = geometry.getAttribute('position')
  // Vertex 0 is the centre; every second one after it is drawn in to make the points.
  for (let index = 2; index < points.count; index += 2) {
    points.setXY(index, points.getX(index) * 0.5, points.getY(index) * 0.5)
  }
  return geometry
}

export interface StarBurst {
  root: InstancedMesh
  /** `age` is the time since a right answer, if there was one. */
  update(pupil: Point, age: number | undefined): void
}

export function createStarBurst(): StarBurst {
  const root = new InstancedMesh(starShape(), new MeshBasicMaterial({ fog: false }), STARS)
  const star = new Object3D()
  root.frustumCulled = false
  for (let index = 0; index < STARS; index++) {
    root.setColorAt(index, new Color(index % 2 ? PALETTE.orange : PALETTE.yellow))
  }
  return {
    root,
    update(pupil, age = SECONDS) {
      root.visible = age < SECONDS
      if (!root.visible) return
      const share = age / SECONDS
      root.position.set(pupil.x, pupil.y + HEAD_HEIGHT, pupil.z)
      for (let index = 0; index < STARS; index++) {
        const angle = (index / (STARS - 1)) * Math.PI
        const reach = (1 - (1 - share) ** 3) * (index % 2 ? 1.05 : 1.5)
        star.position.set(Math.cos(angle) * reach, Math.sin(angle) * reach - share ** 2 * 0.5, 0)
        star.rotation.z = (share - 0.5) * (index - 4)
        star.scale.setScalar(Math.sin(share ** 0.6 * Math.PI) * (index % 2 ? 0.14 : 0.22))
        star.updateMatrix()
        root.setMatrixAt(index, star.matrix)
      }
      root.instanceMatrix.needsUpdate = true
    },
  }
}
