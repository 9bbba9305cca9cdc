import { createPicker } from '@lexicade/engine-core/picking'
import { Mesh, PlaneGeometry, type Camera } from 'three'
import type { Box } from './layout.ts'

export interface HitAreas {
  fit(cells: readonly Box[]): void
  /** The cell that a ray through the pointer meets. */
  cellUnder(pointer: PointerEvent): number | undefined
}

/**
 * An invisible square in each cell. Rays are cast at these, not at the blocks, so that a tap finds
 * its tile even while that is shrunk by a press, or another is flying past.
 */
export function createHitAreas(container: HTMLElement, camera: Camera): HitAreas {
  const picker = createPicker(container, camera)
  const geometry = new PlaneGeometry()
  let squares: Mesh[] = []
  return {
    fit(cells) {
      squares = cells.map(({ x, y, width, height }) => {
        const square = new Mesh(geometry)
        square.position.set(x, -y, 0)
        square.scale.set(width, height, 1)
        square.updateMatrixWorld()
        return square
      })
    },
    cellUnder(pointer) {
      const hit = picker.hit(pointer, squares)
      return hit && squares.findIndex((square) => square === hit.object)
    },
  }
}
