import { joinParts } from '@lexicade/engine-core/modelling'
import { Color, InstancedMesh, MathUtils, MeshLambertMaterial, Object3D } from 'three'
import { ROOM } from '../../sim/room.ts'
import { brightColour, PALETTE } from '../palette.ts'
import { ball, cylinder } from '../shapes.ts'

const BALLOONS = 12
const RISE_RATE = 1.4

export interface Balloons {
  mesh: InstancedMesh
  /** `age` is the time since the lesson ended, if it has. Gives true while they rise. */
  update(age: number | undefined, time: number): boolean
}

/** Two bunches, which rise on either side of the board when a lesson ends. */
export function createBalloons(): Balloons {
  const geometry = joinParts([
    ball(PALETTE.white, [0.27, 0.33, 0.27], [0, 0, 0], 14),
    cylinder(PALETTE.white, [0.02, 0.055, 0.07], [0, -0.35, 0], 6),
    cylinder(PALETTE.white, [0.007, 0.007, 1], [0, -0.88, 0], 3),
  ])
  const mesh = new InstancedMesh(geometry, new MeshLambertMaterial({ fog: false }), BALLOONS)
  const balloon = new Object3D()
  mesh.frustumCulled = false
  for (let index = 0; index < BALLOONS; index++)
    mesh.setColorAt(index, new Color(brightColour(index)))

  return {
    mesh,
    update(age, time) {
      mesh.visible = age !== undefined
      if (age === undefined) return false
      for (let index = 0; index < BALLOONS; index++) {
        const [side, rank] = [index % 2 ? 1 : -1, Math.floor(index / 2)]
        const height = MathUtils.damp(
          -0.5,
          1.3 + rank * 0.52,
          RISE_RATE,
          Math.max(0, age - (5 - rank) * 0.15),
        )
        const sway = Math.sin(time * 1.3 + index * 2)
        balloon.position.set(
          side * (2.55 + (rank % 2) * 0.42),
          height + sway * 0.05,
          ROOM.back + 1 + (rank % 3) * 0.2,
        )
        balloon.rotation.z = sway * 0.08 - side * (rank % 2) * 0.15
        balloon.updateMatrix()
        mesh.setMatrixAt(index, balloon.matrix)
      }
      mesh.instanceMatrix.needsUpdate = true
      return age < 4
    },
  }
}
