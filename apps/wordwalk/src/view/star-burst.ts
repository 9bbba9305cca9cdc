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

export function starShape(): BufferGeometry {
  const geometry = new CircleGeometry(1, 10, Math.PI / 2)
  const points = geometry.getAttribute('position')
  // Vertex 0 is the centre. Pulling in every second vertex of the rim leaves five points.
  for (let index = 2; index < points.count; index += 2) {
    points.setXY(index, points.getX(index) * 0.5, points.getY(index) * 0.5)
  }
  return geometry
}

export interface StarBurst {
  mesh: InstancedMesh
  /** `age` is the time since a right answer, if there was one. */
  update(pupil: Point, age: number | undefined): void
}

export function createStarBurst(): StarBurst {
  const mesh = new InstancedMesh(starShape(), new MeshBasicMaterial({ fog: false }), STARS)
  const star = new Object3D()
  mesh.frustumCulled = false
  for (let index = 0; index < STARS; index++) {
    mesh.setColorAt(index, new Color(index % 2 ? PALETTE.orange : PALETTE.yellow))
  }
  return {
    mesh,
    update(pupil, age = SECONDS) {
      mesh.visible = age < SECONDS
      if (!mesh.visible) return
      const progress = age / SECONDS
      mesh.position.set(pupil.x, pupil.y + HEAD_HEIGHT, pupil.z)
      for (let index = 0; index < STARS; index++) {
        const angle = (index / (STARS - 1)) * Math.PI
        const reach = (1 - (1 - progress) ** 3) * (index % 2 ? 1.05 : 1.5)
        star.position.set(Math.cos(angle) * reach, Math.sin(angle) * reach - progress ** 2 * 0.5, 0)
        star.rotation.z = (progress - 0.5) * (index - 4)
        star.scale.setScalar(Math.sin(progress ** 0.6 * Math.PI) * (index % 2 ? 0.14 : 0.22))
        star.updateMatrix()
        mesh.setMatrixAt(index, star.matrix)
      }
      mesh.instanceMatrix.needsUpdate = true
    },
  }
}
