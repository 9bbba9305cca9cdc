import { Color, InstancedMesh, MathUtils, MeshBasicMaterial, Object3D } from 'three'
import { ROOM } from '../../sim/room.ts'
import { BOARD } from '../chalkboard.ts'
import { PALETTE } from '../palette.ts'
import { starShape } from '../star-burst.ts'

const STARS = 10
const RADIUS = { unlit: 0.13, lit: 0.22 }
const FILL_RATE = 5
const [UNLIT, LIT] = [new Color('#8a5a26'), new Color(PALETTE.yellow)]

export interface ProgressStars {
  mesh: InstancedMesh
  /** `progress` is from 0 to 1. `cheer` is the time since the lesson ended. Gives true while they move. */
  update(progress: number, seconds: number, cheer: number | undefined): boolean
}

/** A row of stars along the top of the board, which light up as the lesson goes on. */
export function createProgressStars(): ProgressStars {
  const mesh = new InstancedMesh(starShape(), new MeshBasicMaterial({ fog: false }), STARS)
  const [star, colour] = [new Object3D(), new Color()]
  let shown = 0
  mesh.frustumCulled = false
  mesh.position.set(0, BOARD.centre + BOARD.height / 2 + 0.14, ROOM.back + 0.22)
  mesh.setColorAt(0, UNLIT)

  return {
    mesh,
    update(progress, seconds, cheer) {
      shown = MathUtils.damp(shown, progress, FILL_RATE, seconds)
      for (let index = 0; index < STARS; index++) {
        const fill = MathUtils.clamp(shown * STARS - index, 0, 1)
        const wave = cheer === undefined ? 0 : Math.max(0, Math.sin(cheer * 7 - index * 0.6))
        star.position.set(((index + 0.5) / STARS - 0.5) * BOARD.width, wave * 0.22, 0)
        star.rotation.z = (index % 2 ? 0.12 : -0.12) + wave * 0.5
        star.scale.setScalar(MathUtils.lerp(RADIUS.unlit, RADIUS.lit, fill))
        star.updateMatrix()
        mesh.setMatrixAt(index, star.matrix)
        mesh.setColorAt(index, colour.lerpColors(UNLIT, LIT, fill))
      }
      mesh.instanceMatrix.needsUpdate = true
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true
      return Math.abs(shown - progress) > 0.002
    },
  }
}
