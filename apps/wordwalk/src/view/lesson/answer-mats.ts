import { joinParts } from '@lexicade/engine-core/modelling'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import { Color, Group, MathUtils, Mesh, MeshBasicMaterial } from 'three'
import { WALKED_CHOICES } from '../../rules/lesson/plan.ts'
import type { AnswerSpot } from '../../sim/answer-spots.ts'
import { PALETTE, spotColour } from '../palette.ts'
import { disc, laidFlat } from '../shapes.ts'

const GROW_RATE = 9
/** Above the floor's rug and footprints. */
const LIFT = 0.03

function createMat(place: number): Mesh {
  const colour = new Color(spotColour(place))
  const rings = [colour.clone().multiplyScalar(0.62), colour, PALETTE.white, colour]
  const parts = rings.map((ring, at) => {
    const radius = [1, 0.93, 0.66, 0.58][at] ?? 1
    return disc(ring, [radius, radius], [0, 0, at * 0.006])
  })
  return new Mesh(
    joinParts(laidFlat(parts)),
    shadeByVertex(new MeshBasicMaterial({ vertexColors: true })),
  )
}

export interface AnswerMats {
  root: Group
  update(spots: readonly AnswerSpot[], seconds: number): void
}

/** A coloured mat for each choice, which grows into place on the floor, a desk or a shelf. */
export function createAnswerMats(): AnswerMats {
  const mats = Array.from({ length: WALKED_CHOICES.count }, (_, place) => createMat(place))
  let shown: readonly AnswerSpot[] = []
  let growth = 0
  return {
    root: new Group().add(...mats),
    update(spots, seconds) {
      growth = MathUtils.damp(spots === shown ? growth : 0, 1, GROW_RATE, seconds)
      shown = spots
      mats.forEach((mat, place) => {
        const spot = spots[place]
        mat.visible = spot !== undefined
        if (!spot) return
        mat.position.set(spot.x, spot.y + LIFT, spot.z)
        mat.scale.set(spot.size * growth, 1, spot.size * growth)
      })
    },
  }
}
