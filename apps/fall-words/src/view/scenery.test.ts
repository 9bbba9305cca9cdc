import { expect, it } from 'vitest'
import { bumper } from '../sim/element-kit.ts'
import { piecesOf } from '../sim/pieces.ts'
import { createScenery } from './scenery.ts'

it.each([false, true])(
  'swells a struck bumper unless motion is reduced (%s)',
  (isMotionReduced) => {
    const [scenery, element] = [createScenery(), bumper(0, 5, 0.5)]
    function widthAfter(seconds) {
      scenery.draw([], seconds, isMotionReduced)
      scenery.mesh.geometry.computeBoundingBox()
      return scenery.mesh.geometry.boundingBox!.max.x
    }
    scenery.show(piecesOf(element))
    const atRest = widthAfter(0)
    scenery.pulse(element)
    expect(widthAfter(0.05) === atRest).toBe(isMotionReduced)
  },
)
