import { createPicker } from '@lexicade/engine-core/picking'
import { Mesh, PlaneGeometry, type Camera } from 'three'
import { TILES } from '../rules/round-state.ts'
import { boardCell, type Box } from './layout.ts'

export interface Pads {
  cover(board: Box): void
  /** The cell that a ray through the pointer meets. */
  cellUnder(pointer: PointerEvent): number | undefined
}

/**
 * An unseen target in each cell for the raycaster. Rays are cast at these and not at the blocks,
 * so that a tile which is squished, or another which is flying past, cannot steal a quick tap.
 */
export function createPads(container: HTMLElement, camera: Camera): Pads {
  const picker = createPicker(container, camera)
  const square = new PlaneGeometry()
  const pads = TILES.map(() => new Mesh(square))
  return {
    cover(board) {
      pads.forEach((pad, cell) => {
        const { x, y, width, height } = boardCell(board, cell)
        pad.position.set(x, -y, 0)
        pad.scale.set(width, height, 1)
        pad.updateMatrixWorld()
      })
    },
    cellUnder(pointer) {
      const hit = picker.hit(pointer, pads)
      return hit && pads.findIndex((pad) => pad === hit.object)
    },
  }
}
